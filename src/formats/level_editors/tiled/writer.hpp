#pragma once

#include "edgewise/map/entity.hpp"
#include "formats/format.hpp"
#include "formats/level_editors/tiled/fields.hpp"

namespace edgewise::formats::tiled {

/// The map of one level, being put together.
struct Draft {
    const Level& level;
    int index;  ///< Of the level.
    Target& target;
    Remarks& remarks;
    std::string stem;  ///< How the names of its files begin.
    Rect box;          ///< The level's tiles that it shows.
    Size cell;         ///< In pixels.
    std::vector<Element> tilesets{};
    Gid next_gid = 1;

    /// Puts a picture beside the map, and returns the file's name.
    std::string add_picture(std::string_view name, const std::string& bytes) const;
    /// Returns its first gid. Without a grid, all of the picture is one tile.
    Gid add_tileset(const Labelled& labelled, const std::string& file, Size picture,
                    std::optional<SheetGrid> grid, Point offset = {});

    Element tile_layer(const Labelled& labelled, std::vector<Gid> gids) const;
    /// A rectangle, or with a gid a tile object. Its corners are in the level's tiles.
    Element object(const Labelled& labelled, std::string_view type, Point from, Point to,
                   Gid gid = 0) const;
};

Element object_layer(const Labelled& labelled, std::vector<Element> objects);

/// The level's backdrop and art layers, and a tile set for each of its pictures.
std::vector<Element> write_own_art(Draft& draft);

struct Baked {
    std::vector<Element> layers{};
    std::vector<std::pair<EntityId, Gid>> figures{};  ///< From back to front.
};

/// What the biome draws, as tile layers over a sheet of the distinct tiles, and a tile for each
/// entity.
Baked bake(Draft& draft);

/// Moves the rows of a level of the native file into object layers.
std::vector<Element> write_objects(const Draft& draft, const Baked& baked, Props& native);

/// A map for each level; all but the first go beside it.
std::string write_maps(const Dungeon& dungeon, Target& target, std::string_view ending,
                       std::string (*spell)(const Element&));

}  // namespace edgewise::formats::tiled
