#pragma once

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/level.hpp"

/// Levels that change behind a faction's back.
namespace edgewise {

/// Two furnished rooms, all of which "party" has seen. It now sees only the first three columns.
Level half_remembered(Rng& rng);
/// A part of that level in which no change touches what it sees.
inline constexpr Rect out_of_sight{4, 0, 8, 4};

/// Tries that many random changes to the marks, items, links and props of an area.
void change_things(Level& level, Rect area, Rng& rng, int count);

}  // namespace edgewise
