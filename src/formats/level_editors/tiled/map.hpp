#pragma once

#include <filesystem>
#include <map>

#include "edgewise/grid/color.hpp"
#include "edgewise/map/assets.hpp"
#include "formats/level_editors/remarks.hpp"
#include "formats/level_editors/tiled/element.hpp"
#include "formats/level_editors/tiled/sides.hpp"

namespace edgewise::formats::tiled {

inline constexpr Gid mirror_x_bit = 0x80000000;
inline constexpr Gid mirror_y_bit = 0x40000000;
inline constexpr Gid swap_xy_bit = 0x20000000;
inline constexpr Gid flag_bits = 0xF0000000;  ///< With a turn that only hexagonal maps use.

/// One tile of one of a Map's tile sets.
struct TileRef {
    int tileset = 0;
    int id = 0;
    Gid flags = 0;
};

struct Picture {
    std::string name{};
    std::shared_ptr<const std::string> bytes{};  ///< Null if it could not be read.
    Size size{};
    std::string problem{};  ///< Why it could not be read.
};

enum class Shape : std::uint8_t { rectangle, ellipse, point, polygon, polyline, text };

/// With its template applied.
struct Object {
    int id = 0;
    std::string name{};
    std::string type{};  ///< Its class.
    Shape shape = Shape::rectangle;
    /// In the level's tiles, rotated, and moved with its layer. A rectangle's corners run clockwise
    /// from the one that was its top left.
    std::vector<Point> outline{};
    double rotation = 0;
    std::optional<TileRef> tile{};
    bool visible = true;
    std::string text{};
    Props properties{};
    std::string place{};

    std::string title() const;  ///< object 12 "goblin"
};

struct TileFacts {
    std::string type{};
    Props properties{};
    std::optional<int> first_frame{};
    Picture picture{};             ///< In a collection of pictures.
    bool centre_collides = false;  ///< By its collision shapes.
    Sides sides_collide{};         ///< Those that the shapes cut off from its centre.
};

struct Tileset {
    std::string name{};
    Props properties{};
    std::optional<SheetGrid> grid{};  ///< Nothing for a collection of pictures.
    Picture picture{};
    Point offset{};      ///< In pixels.
    Point anchor{0, 1};  ///< Of a tile object, as a share of its size.
    bool fit_to_grid = false;
    std::map<int, TileFacts> tiles{};
    bool built_in = false;  ///< Part of Tiled itself, for writing automapping rules.

    const TileFacts& facts(int id) const;
    Size size_of(int id) const { return grid ? grid->tile : facts(id).picture.size; }
};

/// How many columns and rows of sprites Tiled finds in a picture.
Size sprites_in(Size picture, const SheetGrid& grid);

struct Chunk {
    Rect box{};
    std::vector<Gid> gids{};
};

/// With what its groups pass on.
struct Layer {
    enum class Kind : std::uint8_t { tiles, objects, image };

    Kind kind = Kind::tiles;
    std::vector<std::string> path{};  ///< Its groups' names, then its own.
    std::string type{};
    Props properties{};
    Point offset{};  ///< In tiles.
    double opacity = 1;
    Color tint = white;
    bool visible = true;
    std::string place{};

    std::vector<Chunk> chunks{};
    std::vector<Object> objects{};
    bool sorted_by_y = false;
    Picture picture{};
    bool repeat_x = false;
    bool repeat_y = false;

    std::string name() const;  ///< "group/layer"

    /// Calls `visit(Tile, Gid)` for each cell that has a tile.
    template <class Visit>
    void for_each_tile(Visit visit) const {
        for (const Chunk& chunk : chunks) {
            for (const Tile tile : chunk.box) {
                const Gid gid = chunk.gids[chunk.box.index_of(tile)];
                if ((gid & ~flag_bits) != 0) visit(tile, gid);
            }
        }
    }
};

/// An orthogonal map with all the files that it refers to, and its groups flattened.
struct Map {
    Size cell{};    ///< In pixels.
    Tile origin{};  ///< The level's tile for Tiled's (0,0).
    Rect box{};     ///< All its cells; if it is infinite, round its chunks.
    bool infinite = false;
    bool from_right = false;
    bool from_bottom = false;
    Props properties{};
    std::vector<Tileset> tilesets{};
    std::map<Gid, int> tileset_from{};  ///< By first gid.
    std::vector<Layer> layers{};        ///< The bottom one first.

    /// For a gid that a layer holds; the loader has refused those that have no tile set.
    TileRef tile_of(Gid gid) const;
};

}  // namespace edgewise::formats::tiled
