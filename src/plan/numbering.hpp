#pragma once

#include "edgewise/map/level.hpp"

/// Where the numbers and letters of a key stand.
namespace edgewise::plan {

/// Near the middle of the room, and if it can be, on an empty tile away from the walls.
Tile spot_for_number(const Level& level, const Room& room);

/// Counts in letters from 0: "a" to "z", then "aa".
std::string letters_for(int index, char first = 'a');

}  // namespace edgewise::plan
