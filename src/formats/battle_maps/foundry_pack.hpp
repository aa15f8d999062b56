#pragma once

#include "formats/battle_maps/losses.hpp"
#include "formats/format.hpp"

/// Foundry keeps its documents in packs. Each reader gives them whole, and may throw a Refusal.
namespace edgewise::formats::battle {

/// Up to version 10: a `.db` file, with one document a line.
bool is_pack_of_lines(const Source& source);
std::vector<Value> read_pack_of_lines(const Source& source, Losses& losses);

/// From version 11: a LevelDB folder. The source may be the folder, or any of the store's files.
bool is_pack_folder(const Source& source);
/// Only its scenes and adventures, in order of name.
std::vector<Value> read_pack_folder(const Source& source, Losses& losses);

}  // namespace edgewise::formats::battle
