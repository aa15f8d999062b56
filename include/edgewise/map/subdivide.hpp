#pragma once

#include "edgewise/map/dungeon.hpp"

namespace edgewise {

inline constexpr int max_subdivision = 16;

/// Makes each tile `parts` x `parts` tiles, so that 2 turns 10-foot cells into 5-foot ones.
///
/// Rooms, marks, terrain, zones, fog, props and scenery cover the same ground as before: a door
/// becomes a double door. Creatures keep their size in tiles. They, and what lay on a tile, go to
/// the top left of its parts. Refused if the result would be past a limit.
[[nodiscard]] Result<Dungeon> subdivide(const Dungeon& dungeon, int parts);

}  // namespace edgewise
