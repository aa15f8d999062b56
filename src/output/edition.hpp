#pragma once

#include "edgewise/output/request.hpp"

namespace edgewise::output {

/// Throws a Refusal unless the dungeon has that level.
void require_level(const Dungeon& dungeon, int level);

/// A changed copy. This is the only place where an output is made fit for players. `level` is the
/// one asked for, and becomes its number in the copy, which may lack secret levels before it.
/// `biome` is the one that it will be drawn with, and `fog` the faction that it is drawn for. May
/// throw a Refusal.
Dungeon edition_of(Dungeon dungeon, const Edition& edition, std::optional<int>& level,
                   const std::string& biome, const Host& host, Warnings& warnings,
                   const std::optional<std::string>& fog = {});

}  // namespace edgewise::output
