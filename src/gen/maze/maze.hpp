#pragma once

#include "gen/style.hpp"

namespace edgewise::gen {

/// The first stage: fills a box with rooms and stretches of corridor, and joins them as a tree.
[[nodiscard]] Status dig_maze(Building& building, Rng& rng);

/// After carve: teleporters between dead ends, and a one-way door if chance gave none.
[[nodiscard]] Status add_maze_tricks(Building& building, Rng& rng);

}  // namespace edgewise::gen
