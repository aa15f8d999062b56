#pragma once

#include <vector>

#include "edgewise/art/resolver.hpp"
#include "edgewise/art/scene.hpp"
#include "edgewise/map/detail/knowledge.hpp"

namespace edgewise::art {

/// One pixel of a sprite 16 across: the unit of outlines, shadows and bars.
inline constexpr double dot = 1.0 / 16;

/// A rectangle in tiles, by its sides.
struct Box {
    double left = 0;
    double top = 0;
    double right = 1;
    double bottom = 1;

    static Box of(Rect tiles) { return Box{0, 0, 1.0 * tiles.w, 1.0 * tiles.h}.at(tiles.corner()); }
    /// A thin line inside one side of a tile.
    static Box rim(Dir side) {
        // Up, right, down, left.
        return std::array{Box{0, 0, 1, dot}, Box{1 - dot, 0, 1, 1}, Box{0, 1 - dot, 1, 1},
                          Box{0, 0, dot, 1}}[static_cast<int>(side)];
    }
    Box at(Tile tile) const { return moved({1.0 * tile.x, 1.0 * tile.y}); }
    Box moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
};

/// Puts quads on a list, at places given in tiles.
struct Brush {
    const Camera& camera;
    DrawList& list;

    Rect pixels(Box box) const {
        return camera.pixels_of({box.left, box.top}, {box.right, box.bottom});
    }
    void fill(Box box, Color color) const { list.fill(pixels(box), color); }
    /// Stretches a part of a sprite, given in fractions of it, over `to`.
    void cut(const Sprite* sprite, Box part, Box to, Color tint) const;
};

/// A tint as it looks in sight, or from memory.
Color lit(Color tint, Visibility sight);

/// What all the layers of one frame share: which tile is what, and how well it is known.
class Stage {
public:
    /// What is drawn on an edge itself.
    enum class OnEdge : std::uint8_t {
        nothing,
        strip,
        fitting,  ///< A door, window, low wall or curtain.
    };
    struct Cell {
        TileRole role = TileRole::outside;
        Visibility sight = Visibility::unseen;
        std::array<OnEdge, 2> edges{};  ///< By Side.
        float top_depth = 0;
    };

    Stage(const Level& shown, const Biome& art, const SceneOptions& chosen, Brush with);

    /// Calls `visit(Tile)` in reading order for the tiles of `area`, which lies within four of the
    /// view. It may pass over those that are more than two from any floor.
    template <class Visit>
    void for_each_near_floor(Rect area, Visit visit) const {
        for (const Rect row : near_floor_) {
            for (const Tile tile : row.clipped(area)) visit(tile);
        }
    }

    /// For any tile within three of the view.
    const Cell& cell(Tile tile) const { return cells_[surveyed_.index_of(tile)]; }
    bool is_floor(Tile tile) const { return cell(tile).role == TileRole::floor; }
    bool is_block(Tile tile) const { return cell(tile).role == TileRole::wall; }

    /// For a void tile within two of the view: whether it meets floor, even at a corner.
    bool touches_floor(Tile tile) const;

    /// How far down its tile a block's top reaches; 0 where there is no block.
    double top_depth(Tile tile) const { return cell(tile).top_depth; }

    /// Of an edge: that of the better known floor beside it.
    Visibility sight(Edge edge) const;
    OnEdge on(Edge edge) const {
        return cell(edge.tile).edges[static_cast<std::size_t>(edge.side)];
    }
    bool has_strip(Edge edge) const { return on(edge) == OnEdge::strip; }
    bool has_fitting(Edge edge) const { return on(edge) == OnEdge::fitting; }

    /// Draws a figure over a tile, if that tile is known floor.
    void place(const Figure& figure, Tile tile) const;
    /// Lights the tiles round `centre`: those in the room of `floor`, and the faces of its walls.
    void glow(Color color, Tile centre, Tile floor) const;

    const Level& level;
    const Biome& biome;
    const SceneOptions& options;
    const Brush brush;
    const Rect view;
    const detail::Knowledge known;
    const Resolver resolver;

private:
    void survey(Tile tile);
    OnEdge survey(Edge edge) const;
    double survey_top(Tile block) const;
    bool passes_for_rock(Tile tile) const;

    Rect surveyed_;
    std::vector<Cell> cells_;
    std::vector<Rect> near_floor_;  ///< Each one tile high.
};

// The layers, from back to front.

void add_own_art(const Stage& stage);
void add_ground(const Stage& stage);
void add_named_ground(const Stage& stage);
void add_shadows(const Stage& stage);
void add_fixtures(const Stage& stage);
void add_overlays(const Stage& stage);
void add_blocks(const Stage& stage);
void add_strips(const Stage& stage);
void add_doors(const Stage& stage);
void add_items(const Stage& stage);
void add_trails(const Stage& stage);
void add_entities(const Stage& stage);

// A biome's autotiles, which those layers add in place of their plain sprites.

/// Without `all_rock`, only the rock that touches floor.
void add_floor_and_rock_pieces(const Stage& stage, bool all_rock);
void add_ground_pieces(const Stage& stage);
void add_wall_pieces(const Stage& stage);

/// Where a strip's top ends and its face, if any, begins and ends, measured from its grid line.
struct StripProfile {
    double half;  ///< Of its thickness.
    double top;
    double face;
    double foot;

    StripProfile(const Biome& biome, const TileSet& set);
};

/// The tint of a wall's face. One that shares its art with the top is told from it by shade.
Color face_tint(const Resolved& wall, Visibility sight);

}  // namespace edgewise::art
