#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/dir.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/grid/rect.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise {

/// Never reused within a level, so an id that outlives its entity finds nothing.
enum class EntityId : int {};

std::string to_string(EntityId id);  ///< "entity 7"

struct Health {
    int now = 1;
    int full = 1;

    friend bool operator==(Health, Health) = default;
};

/// A torch, a lantern or a glow, which goes where its entity does.
struct CarriedLight {
    double range = 0;                ///< In tiles.
    std::optional<double> bright{};  ///< How far it is bright; by default half as far.
    Color color = white;
    bool darkness = false;  ///< It puts out light, and gives none.
    Props unknown_keys{};

    friend void fields(detail::Some<CarriedLight> auto& light, auto visit) {
        visit.shown("range", light.range, {.help = "In tiles", .required = true});
        visit.shown("bright", light.bright);
        visit.shown("color", light.color);
        visit.shown("darkness", light.darkness);
    }
    friend bool operator==(const CarriedLight&, const CarriedLight&) = default;
};

/// How a piece of furniture is drawn: flipped, then turned about the middle of its footprint, then
/// shifted. No rule depends on it.
struct Stance {
    int turn = 0;          ///< In degrees, clockwise.
    bool flipped = false;  ///< Left for right.
    Point offset{};        ///< In tiles, up to one each way.
    Props unknown_keys{};

    /// The size of the picture before it is turned: a footprint's, or on its side, that swapped.
    Size upright(Size footprint) const {
        // A mirror image must agree, so halfway counts one way if flipped and the other if not.
        const bool on_side = (turn + (flipped ? 45 : 44)) / 90 % 2 == 1;
        return on_side ? Size{footprint.h, footprint.w} : footprint;
    }

    friend void fields(detail::Some<Stance> auto& stance, auto visit) {
        visit.shown("turn", stance.turn,
                    {.help = "In degrees, clockwise", .least = 0, .most = 359});
        visit.shown("flipped", stance.flipped, {.help = "Left for right"});
        visit.shown("offset", stance.offset);
    }
    friend bool operator==(const Stance&, const Stance&) = default;
};

/// A creature or a prop of any size. A plain value: change a copy and give it to the Level.
struct Entity {
    static constexpr int no_sprite = -1;

    Tile at{};           ///< Its top left tile.
    Size size{};         ///< Use resize() on an entity that has a sprite grid.
    std::string kind{};  ///< Free text; see is_creature().
    std::string name{};
    std::string faction{};  ///< Entities of one faction are allies.
    Dir facing = Dir::none;
    bool blocking = true;  ///< Two blocking entities never share a tile.

    std::string sheet{};     ///< Its own sprite sheet; empty for the biome's.
    int sprite = no_sprite;  ///< Stretched over the footprint when there is no grid.
    /// Empty, or one sprite for each tile, row by row, with no_sprite for an empty part.
    /// A picture only: the footprint stays the whole rectangle.
    std::vector<int> sprites{};
    std::vector<int> overlays{};     ///< Sprites drawn over it, such as a badge.
    std::optional<Health> health{};  ///< Drawn as a bar.

    Props props{};
    Props unknown_keys{};  ///< Kept from the file, and saved again.

    bool blocks_sight = false;  ///< It is seen, and hides what is behind it.
    std::optional<CarriedLight> light{};
    int darkvision = 0;  ///< How far it sees in the dark, in tiles.
    std::optional<Stance> stance{};

    Rect footprint() const { return Rect::at(at, size); }

    /// Creatures come and go; anything else is a prop, and part of the level.
    bool is_creature() const { return !faction.empty() || kind == "monster" || kind == "hero"; }

    /// Crops the sprite grid, or pads it with no_sprite.
    [[nodiscard]] Status resize(Size new_size);

    /// Whether it makes sense by itself, wherever it stands.
    [[nodiscard]] Status validate() const;

    friend void fields(detail::Some<Entity> auto& entity, auto visit) {
        visit.shown("at", entity.at, {.required = true, .python = "grid_pos"});
        visit.shown("size", entity.size, {.python = "tile_size"});
        visit.shown("kind", entity.kind);
        visit.shown("name", entity.name);
        visit.shown("faction", entity.faction);
        visit.shown("facing", entity.facing);
        visit.shown("blocking", entity.blocking);
        visit.shown("sheet", entity.sheet, {.program_only = true});
        visit.shown("sprite", entity.sprite, {.program_only = true, .python = "sprite_index"});
        visit.shown("sprites", entity.sprites, {.python = "sprite_indices"});
        visit.shown("overlays", entity.overlays);
        visit.shown("health", entity.health);
        visit.shown("blocks_sight", entity.blocks_sight,
                    {.help = "It hides what is behind it", .since = 2});
        visit.shown("light", entity.light, {.since = 2});
        visit.shown("darkvision", entity.darkvision,
                    {.help = "How far it sees in the dark, in tiles",
                     .least = 0,
                     .most = limits::level_side,
                     .since = 2});
        visit.shown("stance", entity.stance, {.program_only = true, .since = 2});
        visit.secret("props", entity.props);
    }
    friend bool operator==(const Entity&, const Entity&) = default;
};

}  // namespace edgewise
