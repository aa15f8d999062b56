// Walls on edges. A post stands on each grid point that a wall touches, and strips run from post
// to post, so that corners, tees, crosses and ends need no art of their own.
#include <cmath>

#include "art/scene/stage.hpp"

namespace edgewise::art {
namespace {

/// A post or a strip, measured from a grid point.
struct WallPiece {
    Tile point;
    Resolved wall;
    Visibility sight;
    Box top;
    double face;  ///< The height of the face below the top, or 0.
};

std::optional<WallPiece> strip_on(const Stage& stage, Edge edge) {
    if (!stage.has_strip(edge)) return std::nullopt;
    const Resolved wall = stage.resolver.at(edge);
    const StripProfile strip(stage.biome, *wall.set);
    if (edge.side == Side::top) {
        return WallPiece{edge.tile,
                         wall,
                         stage.sight(edge),
                         {strip.half, strip.top, 1 - strip.half, strip.face},
                         strip.foot - strip.face};
    }
    // It runs on under the next post, which may be a lower wall's.
    return WallPiece{edge.tile,
                     wall,
                     stage.sight(edge),
                     {-strip.half, strip.face, strip.half, 1 - strip.half},
                     0};
}

bool is_doorway(const Mark& mark) {
    return !mark.is_barrier() && !(mark.is_door() && mark.door.secret);
}

/// The edges that meet at a grid point: up, down, left, right.
std::array<Edge, 4> arms_of(Tile point) {
    return {Edge{point + Dir::up, Side::left}, Edge{point, Side::left},
            Edge{point + Dir::left, Side::top}, Edge{point, Side::top}};
}

std::optional<WallPiece> post_at(const Stage& stage, Tile point) {
    const std::array<Edge, 4> arms = arms_of(point);
    const TileSet* vault = stage.biome.vault_tile_set ? &*stage.biome.vault_tile_set : nullptr;
    std::optional<Resolved> wall;
    Visibility sight = Visibility::unseen;
    bool framing = false;
    unsigned leaves = 0;
    bool solid = false;
    for (std::size_t i = 0; i < arms.size(); ++i) {
        const bool strip = stage.has_strip(arms[i]);
        if (!strip && !stage.has_fitting(arms[i])) continue;
        framing = framing || !strip;
        if (strip || !is_doorway(*stage.known.mark_at(arms[i]))) {
            solid = true;
        } else {
            leaves |= 1U << i;
        }
        const Resolved arm = strip ? stage.resolver.at(arms[i]) : stage.resolver.frame(arms[i]);
        if (!wall || arm.set == vault) wall = arm;
        sight = std::max(sight, stage.sight(arms[i]));
    }
    const bool inside_double_door = !solid && (leaves == 0b0011 || leaves == 0b1100);
    if (!wall || inside_double_door) return std::nullopt;

    const StripProfile strip(stage.biome, *wall->set);
    WallPiece post{point,
                   *wall,
                   sight,
                   {-strip.half, strip.top, strip.half, strip.face},
                   stage.has_strip({point, Side::left}) ? 0 : strip.foot - strip.face};
    if (framing && post.face > 0) {  // A door's frame stands proud of the wall.
        post.top = post.top.moved({0, -dot});
        post.face += dot;
    }
    return post;
}

void add_piece(const Stage& stage, const WallPiece& piece) {
    const Box& top = piece.top;
    // Posts and upright strips are cut from clear of the sprite's sides and middle, where joints
    // lie.
    const double left = top.left < 0 ? 2 * dot : top.left;
    const double right = left + top.right - top.left;
    stage.brush.cut(piece.wall.top, {left, 0, right, top.bottom - top.top}, top.at(piece.point),
                    lit(piece.wall.tint(), piece.sight));
    if (piece.face <= 0) return;
    stage.brush.cut(piece.wall.sprite, {left, 1 - piece.face, right, 1},
                    Box{top.left, top.bottom, top.right, top.bottom + piece.face}.at(piece.point),
                    face_tint(piece.wall, piece.sight));
}

}  // namespace

// A strip is lower than a block and leans into the tiles on both sides, to leave room in a hallway.
StripProfile::StripProfile(const Biome& biome, const TileSet& set)
    : half(std::clamp(biome.wall_thickness, dot, 0.5) / 2) {
    const double dots = std::ceil(std::clamp(set.wall_height, 0.0, 1.0) / 4 / dot);
    const double lift = std::ceil(dots / 2) * dot;
    top = -half - lift;
    face = half - lift;
    foot = face + dots * dot;
}

void add_strips(const Stage& stage) {
    if (stage.biome.autotiles.walls) return add_wall_pieces(stage);
    std::vector<WallPiece> strips;
    std::vector<WallPiece> posts;
    stage.for_each_near_floor(stage.view.grown(1), [&](Tile point) {
        const auto is_bare = [&](Edge arm) { return stage.on(arm) == Stage::OnEdge::nothing; };
        if (std::ranges::all_of(arms_of(point), is_bare)) return;
        for (const Side side : {Side::left, Side::top}) {
            if (auto strip = strip_on(stage, {point, side})) strips.push_back(*strip);
        }
        if (auto post = post_at(stage, point)) posts.push_back(*post);
    });
    strips.insert(strips.end(), posts.begin(), posts.end());
    for (const WallPiece& piece : strips) {
        Box whole = piece.top;
        whole.bottom += piece.face;
        stage.brush.fill(whole.grown(dot).at(piece.point), stage.biome.outline);
    }
    for (const WallPiece& piece : strips) add_piece(stage, piece);
}

}  // namespace edgewise::art
