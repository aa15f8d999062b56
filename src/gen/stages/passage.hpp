#pragma once

#include <functional>

#include "gen/stages/draft.hpp"

namespace edgewise::gen {

/// How two rooms are joined: by one doorway, or by a hallway with a doorway at each end.
struct Passage {
    Site from{};
    Site to{};
    std::vector<Tile> poses{};  ///< Of the square along the hallway. None for a single doorway.

    Passage reversed() const { return {to, from, {poses.rbegin(), poses.rend()}}; }
    int length(int gauge) const {
        return poses.empty() ? 0 : static_cast<int>(poses.size()) + gauge - 1;
    }
    void move(Tile by);
};

/// Adds its joint, or its hallway and two joints, each in the direction from `from` to `to`.
void join_along(Draft& draft, int from, int to, const Passage& passage);

/// The tiles between two boxes, across and down together; 0 if they touch or overlap.
int gap_between(Rect one, Rect other);

struct PassageWanted {
    static constexpr int step = 4;  ///< The least that a pose costs.

    int gauge = 1;
    std::span<const Site> from{};
    std::span<const Site> to{};  ///< Sorted.
    int longest = 0;             ///< In steps of the least cost.
    int bend_cost = 0;
    std::function<int(Tile)> cost{};  ///< Of a pose; 0 where the square may not be.
};

/// Finds a cheap hallway from any site of one room to any of another. It gives up early on one
/// that would have to go far round.
class PassageFinder {
public:
    std::optional<Passage> find(const PassageWanted& wanted);

private:
    struct Label {
        int search = 0;  ///< The one that wrote it, so that nothing needs clearing.
        int cost = 0;
        Dir came = Dir::none;
        bool is_first = false;
        bool is_closed = false;
    };
    /// Open poses are kept in a stack for each priority, as those are small numbers.
    struct Open {
        Tile pose;
        int below;  ///< In its stack; -1 at the bottom.
    };

    Label& label(Tile pose) { return labels_[window_.index_of(pose)]; }
    void reach(const PassageWanted& wanted, Tile pose, Label as);
    std::optional<Tile> take_next();
    Passage trace_back(Tile pose, Site to, int gauge);

    int search_ = 0;
    Rect goal_;
    Rect window_;
    std::vector<Label> labels_;
    std::vector<Open> open_;
    std::vector<int> tops_;   ///< By priority.
    std::size_t lowest_ = 0;  ///< No stack before this one holds anything.
};

}  // namespace edgewise::gen
