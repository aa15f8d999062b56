#pragma once

#include "edgewise/codecs/tiles.hpp"

namespace edgewise {

/// read_biome() from the disk.
[[nodiscard]] Result<Biome> load_biome(std::string_view name_or_path, const Level& level);

/// Loads the biome that the options name.
[[nodiscard]] Result<Image> draw_tiles(const Level& level, const TileOptions& options = {});

}  // namespace edgewise
