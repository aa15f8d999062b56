#pragma once

#include "edgewise/nav/pathfinder.hpp"
#include "nav/jump_search.hpp"
#include "nav/step_search.hpp"
#include "nav/terrain_search.hpp"

namespace edgewise {

struct Pathfinder::Workspace {
    nav::StepGrids grids;
    nav::NodePool nodes;
    nav::JumpSearch jumps;
    nav::StepSearch steps;
    nav::TerrainSearch terrain;
    nav::Flood flood;
    nav::Preparations preparations;
    std::vector<Tile> goals;
    std::vector<Tile> candidates;

    /// Leaves in `goals` those where the mover can stop.
    void keep_stops(const nav::StepGrid& grid, const nav::Mover& mover,
                    std::span<const Tile> wanted);

    /// Chooses the search that suits the mover's prices.
    Outcome search(const nav::Mover& mover, Tile from, std::span<const Tile> wanted, Path& out);
    bool search_by_steps(const nav::StepGrid& grid, const nav::Mover& mover,
                         const nav::StepSearch::Task& task, Path& out);
};

}  // namespace edgewise
