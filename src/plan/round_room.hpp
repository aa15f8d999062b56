#pragma once

#include "edgewise/map/detail/knowledge.hpp"
#include "edgewise/plan/detail/drawing.hpp"

namespace edgewise::plan {

/// A square room that is drawn as a circle through the jambs of its doorways.
class RoundRoom {
public:
    /// Nothing unless it is still a whole square, all known, and walled except at the
    /// middles of its sides.
    static std::optional<RoundRoom> at(const Layout& layout, Rect box,
                                       const detail::Knowledge& known);

    Rect box() const { return box_; }
    /// Whether the arcs stand in for this edge. A neighbour among the `floor` keeps its wall.
    bool replaces(Edge edge, const TileMask& floor) const;
    /// The four quarters of the wall.
    std::vector<std::vector<Point>> arcs() const;
    /// Adds what lies within them.
    void add_floor(Shape& floor) const;

private:
    explicit RoundRoom(Rect box);

    /// How far an edge of the rim reaches from the middle of its side.
    double reach_of(Edge edge) const;

    Rect box_;
    double doorway_;  ///< Half the straight part in the middle of each side.
};

}  // namespace edgewise::plan
