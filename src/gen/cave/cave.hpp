#pragma once

#include "gen/style.hpp"

namespace edgewise::gen {

/// The first stage: a tree of chambers, with solid rock between them, and winding passages.
[[nodiscard]] Status grow_cave(Building& building, Rng& rng);

/// After plan_play: opens the mouths of passages, names the chambers, and marks out pools and
/// chasms.
[[nodiscard]] Status weather_cave(Building& building, Rng& rng);

/// A surveyed chamber that reaches about so far from its middle.
Shape make_chamber(int radius, int gauge, Rng& rng);

/// An uneven round patch of tiles, from its middle outward.
std::vector<Tile> blob_of(Tile middle, int radius, Rng& rng);

}  // namespace edgewise::gen
