#pragma once

#include <span>

#include "edgewise/nav/path.hpp"
#include "nav/bucket_queue.hpp"
#include "nav/step_grid.hpp"

namespace edgewise::nav {

/// Jump point search, for movers whose steps have flat prices.
class JumpSearch {
public:
    /// The mover must fit at the start and at each goal. The goals are written into the grid for
    /// the length of the call, so that no scan has to look for them.
    bool find(StepGrid& grid, NodePool& nodes, const MoveRules& rules, Tile from,
              std::span<const Tile> goals, Path& out);

private:
    struct Flip {
        BitLane* lane;
        std::size_t position;
    };
    class PlantedGoals;

    BucketQueue queue_;
    std::vector<Flip> flips_;
    std::vector<std::uint8_t> goal_headings_;
};

}  // namespace edgewise::nav
