#pragma once

#include <optional>
#include <string>

#include "edgewise/grid/detail/fields.hpp"

namespace edgewise {

struct ExportOptions {
    std::string format{};  ///< By default the path's ending chooses.

    // For the formats that carry a picture or tile art.
    std::string biome{};        ///< A built-in name or a file. By default the level's own.
    std::optional<int> cell{};  ///< Pixels a tile.
    /// Foundry only: the folder in which its server will find the picture, such as "worlds/crypt".
    std::string picture_prefix{};

    friend void fields(detail::Some<ExportOptions> auto& options, auto visit) {
        visit("format", options.format, {.program_only = true});
        visit("biome", options.biome,
              {.help = "The art, for a format that has some (default: the level's)",
               .shape = "NAME|FILE"});
        visit("cell", options.cell,
              {.help = "Pixels a tile, for a format with a picture", .least = 1, .shape = "PX"});
        visit("picture_prefix", options.picture_prefix,
              {.help = "For Foundry: the picture's folder on its server", .shape = "PATH"});
    }
};

}  // namespace edgewise
