#pragma once

#include "edgewise/output/request.hpp"

namespace edgewise::output {

/// Throws a Refusal unless the dungeon has that level.
void require_level(const Dungeon& dungeon, int level);

/// A changed copy. This is the only place where an output is made fit for players. `level` is the
/// one that the start is on. May throw a Refusal.
Dungeon edition_of(Dungeon dungeon, const Edition& edition, int level, Warnings& warnings);

}  // namespace edgewise::output
