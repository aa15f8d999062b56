#pragma once

#include <optional>
#include <string>

#include "edgewise/art/camera.hpp"
#include "edgewise/art/image.hpp"
#include "edgewise/map/level.hpp"

namespace edgewise {

struct MinimapOptions {
    Size max_size{200, 200};  ///< In pixels. The picture keeps the shape of what it shows.
    /// By default all the floor or, with fog, all that was explored.
    std::optional<Rect> view{};
    std::optional<std::string> fog{};  ///< As in SceneOptions.
    bool secrets = true;
    bool entities = true;
    std::optional<Rect> frame{};  ///< Tiles to draw a box round: what the main view shows.
};

struct Minimap {
    Image image{};
    Camera camera{};  ///< For finding the tile under a click.
};

/// Floor, walls, doors, exits and creatures in plain colours, whatever the biome.
[[nodiscard]] Result<Minimap> draw_minimap(const Level& level, const MinimapOptions& options = {});

}  // namespace edgewise
