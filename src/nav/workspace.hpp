#pragma once

#include "edgewise/nav/pathfinder.hpp"
#include "nav/jump_search.hpp"
#include "nav/step_grids.hpp"
#include "nav/step_search.hpp"
#include "nav/terrain_search.hpp"

namespace edgewise {

struct Pathfinder::Workspace {
    nav::CheckIn check_in;
    nav::StepGrids grids;
    nav::NodePool nodes;
    nav::JumpSearch jumps{check_in};
    nav::StepSearch steps{check_in};
    nav::TerrainSearch terrain{check_in};
    nav::Flood flood{check_in};
    nav::Preparations preparations;
    std::vector<Tile> goals;
    std::vector<Tile> candidates;

    /// Leaves in `goals` those where the mover can stop.
    void keep_stops(const nav::StepGrid& grid, const nav::Mover& mover,
                    std::span<const Tile> wanted);

    /// Chooses the search that suits the mover's prices.
    Outcome search(const nav::Mover& mover, Tile from, std::span<const Tile> wanted, Path& out);
    Outcome route(const Dungeon& dungeon, const nav::Mover& mover, Place from,
                  std::span<const Place> wanted, Route& out);
    bool search_by_steps(const nav::StepGrid& grid, const nav::Mover& mover,
                         const nav::StepSearch::Task& task, Path& out);
};

}  // namespace edgewise
