#pragma once

#include <set>

#include "edgewise/map/level.hpp"

/// Which rooms get a number, in what order, and where.
namespace edgewise::plan {

/// In the order in which a walk from the start comes to them, then the others by id.
std::vector<Room> rooms_from_the_start(const Level& level);

/// Hallways, slivers, and on an imported battle map the rock, which has no way in.
std::set<RoomId> rooms_needing_no_number(const Level& level);

/// Near the middle of the room, and if it can be, on an empty tile away from the walls.
Tile spot_for_number(const Level& level, const Room& room);

/// Counts in letters from 0: "a" to "z", then "aa".
std::string letters_for(int index, char first = 'a');

}  // namespace edgewise::plan
