#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "edgewise/art/biome.hpp"
#include "edgewise/art/camera.hpp"
#include "edgewise/art/draw_list.hpp"
#include "edgewise/art/highlights.hpp"
#include "edgewise/map/level.hpp"

/// From a level to a draw list:
///
///     list_scene(level, *built_in_biome(), camera, {.fog = "party"}, list);
///     rasteriser.draw(list, image);
namespace edgewise {

/// Which parts of the picture to draw.
struct Layers {
    bool outside = true;   ///< The background, and what lies beyond the walls.
    bool ground = true;    ///< Or in its place the backdrop and art layers.
    bool walls = true;     ///< With their shadows.
    bool doors = true;     ///< And windows, low walls and curtains.
    bool fixtures = true;  ///< Links, buttons, start, exit and rough ground.
    bool items = true;
    bool entities = true;

    /// Everything off, on transparency: turn on what you want.
    static constexpr Layers none() { return {false, false, false, false, false, false, false}; }
};

/// A passing change to how an entity is drawn. Its bar and overlays go with it.
struct Pose {
    Point offset{};  ///< In tiles, from where it stands.
    Color tint = white;
};

struct SceneOptions {
    /// Draws only what this faction knows, and dims what it does not see now. Hides secrets.
    std::optional<std::string> fog{};
    bool secrets = true;  ///< If not, secret doors are walls and unfound traps are left out.
    /// The level's number in its dungeon: stairs to a lower one lead up. Without it, only those on
    /// the start do.
    std::optional<int> level_index{};
    Layers layers{};
    bool health_bars = true;
    /// Whether a level's backdrop and art layers replace the biome's ground and walls.
    bool own_art = true;
    Sheets sheets{};  ///< The level's own pictures. What needs one that is absent is left out.
    std::vector<Tint> areas{};
    std::vector<Trail> paths{};
    std::map<EntityId, Pose> poses{};
};

/// Replaces `out` with what the camera sees. The cost follows the view, not the level, and nothing
/// is kept between calls. More quads may be added to `out` afterwards.
void list_scene(const Level& level, const Biome& biome, const Camera& camera,
                const SceneOptions& options, DrawList& out);

/// Whether a backdrop or art layers take the place of the biome's ground and walls.
bool shows_own_art(const Level& level, const SceneOptions& options);

/// Adds an entity that need not be on a level, such as one about to be placed.
void list_entity(const Entity& entity, const Biome& biome, const Camera& camera,
                 const SceneOptions& options, Pose pose, DrawList& out);

/// Refuses a level with an entity whose sheet or sprite number does not exist, and names it.
/// list_scene() draws such a sprite as "unknown".
[[nodiscard]] Status check_sprites(const Level& level, const Biome& biome, const Sheets& sheets);

}  // namespace edgewise
