#pragma once

#include <optional>
#include <string>

namespace edgewise {

struct ExportOptions {
    std::string format{};  ///< By default the path's ending chooses.

    // For the formats that carry a picture or tile art.
    std::string biome{};        ///< A built-in name or a file. By default the level's own.
    std::optional<int> cell{};  ///< Pixels a tile.
    /// Foundry only: the folder in which its server will find the picture, such as "worlds/crypt".
    std::string picture_prefix{};
};

}  // namespace edgewise
