#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "edgewise/art/autotile.hpp"
#include "edgewise/art/sheet.hpp"
#include "edgewise/map/entity.hpp"

namespace edgewise {

/// What can be drawn on an edge, walls aside.
enum class DoorLook : std::uint8_t {
    closed,
    open,
    locked,
    broken,
    barred,
    secret,
    window,
    low_wall,
    curtain,
};
inline constexpr std::array<std::string_view, 9> door_look_names{
    "closed", "open", "locked", "broken", "barred", "secret", "window", "low_wall", "curtain"};

/// Each is drawn one tile large, centred on the edge.
struct DoorArt {
    Sprite front{};  ///< For an edge that runs left to right.
    Sprite side{};   ///< For an upright one. Without it, the front is turned and narrowed.
};

/// The art of one kind of place. Each list holds variants of one thing.
struct TileSet {
    std::vector<Sprite> grounds{};
    std::vector<Sprite> walls{};
    std::vector<Sprite> wall_tops{};  ///< Without them, `walls` are both top and, darker, face.
    std::vector<Sprite> hangings{};   ///< Drawn over the face of a block, here and there.
    std::vector<Sprite> bushes{};
    std::array<DoorArt, door_look_names.size()> doors{};
    Color floor_tint = white;
    Color wall_tint = white;
    double wall_height = 0;  ///< From 0 to 1: how much of a block's tile is its face.

    DoorArt& door(DoorLook look) { return doors[static_cast<std::size_t>(look)]; }
    const DoorArt& door(DoorLook look) const { return doors[static_cast<std::size_t>(look)]; }

    bool has_grounds() const { return !grounds.empty(); }
    bool has_walls() const { return !walls.empty(); }
    /// Grounds, walls, bushes, a closed door and an open one.
    bool has_all_art() const { return missing_art().empty(); }
    /// The first of those that it lacks, as a biome file names it; empty if none.
    std::string_view missing_art() const;
};

enum class WallStyle : std::uint8_t {
    blocks,  ///< On the void tiles round the floor, with strips only between two floor tiles.
    strips,  ///< On the edges.
};
inline constexpr std::array<std::string_view, 2> wall_style_names{"blocks", "strips"};

/// All the art that a level is drawn with. Plain data: copy one and change it.
struct Biome {
    std::string name{};
    Sheet sheet{};  ///< For the sprite numbers of entities that have no sheet of their own.

    TileSet tile_set{};
    TileSet outer_tile_set{};  ///< Beyond the walls. Only its grounds, bushes and floor tint count.
    /// By the names that zones use. One replaces the whole tile set, and only if it has all art.
    std::map<std::string, TileSet, std::less<>> themes{};
    /// Overrides grounds and walls in the vault's box, each only if it has some.
    std::optional<TileSet> vault_tile_set{};
    /// Creatures, props, items and fixtures.
    std::map<std::string, Figure, std::less<>> figures{};

    WallStyle wall_style = WallStyle::blocks;
    double wall_thickness = 0.25;  ///< Of a strip, in tiles: from 1/16 to 1/2.
    Color background = Color::rgb(0x0B0A10);
    Color outline = transparent;  ///< Round the tops of walls.
    Color shadow = transparent;   ///< Cast by walls on the floor.
    Autotiles autotiles{};

    // Each of these looks among its own figures, and then among the built-in ones.

    /// Null if there is none of that name.
    const Figure* figure(std::string_view wanted) const;
    /// By its name, else its kind, else "unknown". Its own sprite numbers are not considered.
    const Figure& figure_of(const Entity& entity) const;
    /// By its id; else the longest name that it starts with ("iron_key" for "iron_key_2"); else
    /// "key" or "item".
    const Figure& figure_of_item(std::string_view id, bool is_key = false) const;
};

/// The default comes first.
std::span<const std::string_view> built_in_biome_names();

/// Null for another name; the default for an empty one. Each is made at its first use, and lasts.
const Biome* built_in_biome(std::string_view name = {});

}  // namespace edgewise
