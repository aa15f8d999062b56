#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "edgewise/grid/error.hpp"
#include "edgewise/grid/tile.hpp"

namespace edgewise {

/// One line of a Moving AI scenario (.scen).
struct ScenarioQuery {
    Tile from{};
    Tile to{};
    double length = 0;  ///< The file's own answer, for eight moves.
    Size map_size{};    ///< Of the map that it was made for.
};

[[nodiscard]] Result<std::vector<ScenarioQuery>> parse_scenario(std::string_view text);
[[nodiscard]] Result<std::vector<ScenarioQuery>> load_scenario(const std::filesystem::path& path);

}  // namespace edgewise
