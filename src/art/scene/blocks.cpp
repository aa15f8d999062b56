// Walls as whole tiles. Each stays inside its own tile, so that none hides any floor: one with
// nothing before it gives the lower part of its tile to its face.
#include "art/chance.hpp"
#include "art/scene/stage.hpp"

namespace edgewise::art {
namespace {

void add_block(const Stage& stage, Tile tile) {
    const Resolved wall = stage.resolver.at(tile, TileRole::wall);
    const Visibility sight = stage.cell(tile).sight;
    const double depth = stage.top_depth(tile);
    const Box top{0, 0, 1, depth};
    const Box face{0, depth, 1, 1};
    stage.brush.cut(wall.top, top, top.at(tile), lit(wall.tint(), sight));
    if (depth < 1) stage.brush.cut(wall.sprite, face, face.at(tile), face_tint(wall, sight));
}

/// A dark line wherever the block ends, and a bright one inside it round the top.
void add_rim(const Stage& stage, Tile tile) {
    const Color dark = stage.biome.outline;
    const Color bright = lit(white.with_alpha(dark.a / 6), stage.cell(tile).sight);
    const double depth = stage.top_depth(tile);
    const auto line = [&](Box box, Color color) { stage.brush.fill(box.at(tile), color); };
    const bool open_above = !stage.is_block(tile + Dir::up);
    if (open_above && depth > 0) line({0, dot, 1, 2 * dot}, bright);
    if (!stage.is_block(tile + Dir::down) && depth > 0) line({0, depth - dot, 1, depth}, bright);
    for (const Dir dir : {Dir::left, Dir::right}) {
        const double beside = stage.top_depth(tile + dir);
        const double outer = dir == Dir::left ? 0 : 1 - dot;
        const double inner = dir == Dir::left ? dot : 1 - 2 * dot;
        line({inner, beside, inner + dot, depth}, bright);
        line({outer, beside, outer + dot, stage.is_block(tile + dir) ? depth : 1}, dark);
    }
    if (open_above) line({0, 0, 1, dot}, dark);
}

/// Torches keep step along a wall, with now and then a hanging half way between two.
void add_wall_decor(const Stage& stage, Tile tile, const Figure* torch) {
    constexpr int period = 4;
    const Tile below = tile + Dir::down;
    if (!stage.is_floor(below) || !stage.known.is_wall(Edge::of(tile, Dir::down))) return;
    const std::uint64_t seed = stage.level.details().seed ^ hanging_stream;
    const int step = (tile.x + roll({0, tile.y}, seed, period)) & (period - 1);
    const Rect pixels = stage.brush.camera.pixels_of(Rect::at(tile));
    const Visibility sight = stage.cell(tile).sight;
    if (step == 0 && torch != nullptr) {
        stage.glow(torch->glow, tile, below);
        stage.brush.list.add(*torch, pixels, lit(white, sight));
    }
    if (step != period / 2) return;
    const TileSet& set = *stage.resolver.at(tile, TileRole::wall).set;
    const auto count = static_cast<int>(set.hangings.size());
    const int choice = roll(tile, seed, count + count / 2);
    if (choice >= count) return;
    const Box face{0, stage.top_depth(tile), 1, 1};
    stage.brush.cut(&set.hangings[choice], face, face.at(tile), lit(set.wall_tint, sight));
}

}  // namespace

void add_blocks(const Stage& stage) {
    if (stage.biome.autotiles.floor || stage.biome.autotiles.rock) return;  // They have the rim.
    std::vector<Tile> blocks;
    // A torch outside the view may shine into it.
    stage.for_each_near_floor(stage.view.grown(1), [&](Tile tile) {
        if (stage.is_block(tile)) blocks.push_back(tile);
    });
    const std::size_t first = stage.brush.list.quads().size();
    for (const Tile tile : blocks) add_block(stage, tile);
    stage.brush.list.group_by_sheet(first);
    if (stage.biome.outline.a > 0) {
        for (const Tile tile : blocks) add_rim(stage, tile);
    }
    // Only the biome's own: a built-in torch would not suit another's walls.
    const auto torch = stage.biome.figures.find("torch");
    for (const Tile tile : blocks) {
        add_wall_decor(stage, tile, torch != stage.biome.figures.end() ? &torch->second : nullptr);
    }
}

}  // namespace edgewise::art
