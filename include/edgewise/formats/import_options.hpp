#pragma once

#include <string>
#include <vector>

namespace edgewise {

/// How a Tiled map marks what Tiled itself does not define; see docs/tiled.md. Names match in any
/// letter case, and an empty list stands for its default.
struct TiledOptions {
    /// Layers or groups whose tiles are floor. By default all that are not solid.
    std::vector<std::string> floor_layers{};
    /// Layers or groups whose tiles and objects are solid. By default those whose name begins
    /// with the word wall, walls, solid, collision or collisions.
    std::vector<std::string> solid_layers{};
    /// What makes a tile, object or layer solid: a class, a property that is true, or "NAME=VALUE".
    /// By default solid, collides, collision and wall.
    std::vector<std::string> solid_properties{};
    /// What makes a tile or object a door: the same, or its name or layer. By default door and
    /// doors.
    std::vector<std::string> door_classes{};
    /// Whether a tile is solid if one of its collision shapes covers its centre.
    bool solid_shapes = false;

    friend bool operator==(const TiledOptions&, const TiledOptions&) = default;
};

struct ImportOptions {
    std::string format{};  ///< By default it is told by the content.
    TiledOptions tiled{};
};

}  // namespace edgewise
