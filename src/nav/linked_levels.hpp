#pragma once

#include <map>

#include "edgewise/map/dungeon.hpp"
#include "nav/step_grids.hpp"

namespace edgewise::nav {

using GoalsByLevel = std::map<int, std::vector<Tile>>;

/// One level as a route sees it: the links and goals where the mover can stop, by cell.
struct LinkedLevel {
    LinkedLevel(const Mover& here, int index, std::span<const Tile> wanted, StepGrids& grids);

    /// For the cell of a link.
    Place far_end(Cell cell) const;

    Mover mover;
    std::shared_ptr<const StepGrid> grid;
    BitLane goals;
    BitLane exits;  ///< Goals and links.

private:
    std::vector<std::pair<Cell, Place>> links_;  ///< In order of cell, each with its far end.
    std::vector<std::uint32_t> first_in_word_;   ///< By word of cells: where its links begin.
};

/// The levels of a dungeon for one route, each made ready when the route first gets there.
class LinkedLevels {
public:
    LinkedLevels(const Dungeon& dungeon, const Mover& mover, const GoalsByLevel& goals,
                 StepGrids& grids)
        : dungeon_(dungeon),
          mover_(mover),
          goals_(goals),
          grids_(grids),
          levels_(dungeon.levels.size()) {}

    std::size_t size() const { return levels_.size(); }
    /// The level of a place, or null unless the mover fits there.
    const LinkedLevel* enter(Place place);
    /// Whether there is any route. This is far quicker to find out than the cheapest one.
    bool lead_to_goal(Place from);

private:
    const Dungeon& dungeon_;
    Mover mover_;
    const GoalsByLevel& goals_;
    StepGrids& grids_;
    std::vector<std::unique_ptr<LinkedLevel>> levels_;
};

}  // namespace edgewise::nav
