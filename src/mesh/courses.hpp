#pragma once

#include "edgewise/map/detail/knowledge.hpp"
#include "mesh/measures.hpp"

namespace edgewise::mesh {

/// What stands on an edge, and the line along the middle of it.
struct Course {
    Edge edge{};
    PieceKind kind = PieceKind::wall;  ///< Or a low wall, a window, a curtain or a doorway.
    /// From the edge's left or top end, in stretches of up to 1.5 tiles. Where a shape leaves
    /// nothing of a wall, it is one point.
    std::vector<Point> line{};
    bool on_grid = true;  ///< The line is the edge itself.
};

/// All the courses that border on an area, as players see them.
class Courses {
public:
    Courses(const Level& level, const detail::Knowledge& known, const Measures& measures,
            Rect area);

    /// In reading order.
    const std::vector<Course>& all() const { return all_; }
    /// Null if there is none.
    const Course* on(Edge edge) const;
    /// The one that leaves a corner of the grid in that direction.
    const Course* from(Tile corner, Dir dir) const;

private:
    std::size_t slot_of(Edge edge) const {
        return owners_.index_of(edge.tile) * 2 + static_cast<std::size_t>(edge.side);
    }

    Rect owners_;
    std::vector<Course> all_;
    std::vector<std::uint32_t> numbers_;  ///< For each edge, counted from 1.
};

}  // namespace edgewise::mesh
