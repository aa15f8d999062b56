#include "render_tiles.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/media/biome_file.hpp"
#include "edgewise/media/tiles.hpp"
#include "values.hpp"

namespace edgewise::cli {

std::vector<Option> TileStyle::options() {
    return {
        {"--biome", "NAME|FILE",
         fmt::format("For --style tiles: a biome file, or {} (default: the level's)",
                     detail::list_names(built_in_biome_names())),
         into(biome_, to_text)},
        flag("--minimap", "For --style tiles: the whole level, small, in a corner", minimap_),
    };
}

Result<Image> TileStyle::draw(const Level& level, const PlanOptions& shared,
                              std::optional<int> level_index) const {
    const Biome biome = must(load_biome(biome_, level));
    for (const std::string& warning : biome_warnings(biome)) warn(warning);
    const std::string& named = level.details().biome;
    if (biome_.empty() && built_in_biome(named) == nullptr) {
        warn(fmt::format(
            "the level's biome \"{}\" is not built in, so {} is drawn; give its file with --biome",
            named, biome.name));
    }
    TileOptions options;
    options.cell = shared.cell;
    options.view = shared.view;
    options.minimap = minimap_;
    options.scene.fog = shared.fog;
    options.scene.level_index = level_index;
    options.scene.own_art = shared.picture;
    options.scene.layers.walls = options.scene.layers.doors = shared.edges;
    options.scene.areas = shared.areas;
    options.scene.paths = shared.paths;
    return draw_tiles(level, biome, options);
}

}  // namespace edgewise::cli
