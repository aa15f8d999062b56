// What lies flat: floor, the land outside, and the shadows of walls.
#include "art/chance.hpp"
#include "art/raster/resample.hpp"
#include "art/scene/stage.hpp"

namespace edgewise::art {
namespace {

void add_outer_bushes(const Stage& stage) {
    // Each patch of 4 x 4 tiles is a thicket or a clearing.
    constexpr std::array rarities{2, 4, 12, 40, 40, 40};
    const std::uint64_t seed = stage.level.details().seed ^ scatter_stream;
    const std::size_t first = stage.brush.list.quads().size();
    for (const Tile tile : stage.view) {
        const Stage::Cell cell = stage.cell(tile);
        const int one_in = rarities[roll({tile.x >> 2, tile.y >> 2}, ~seed, rarities.size())];
        if (cell.role != TileRole::outside || roll(tile, seed, one_in) != 0) continue;
        // Next to the floor, one would look like something that can be reached.
        if (stage.level.layout().any_floor(Rect::at(tile).grown(1))) continue;
        stage.brush.list.add(*stage.resolver.bush(tile),
                             stage.brush.camera.pixels_of(Rect::at(tile)),
                             lit(stage.biome.outer_tile_set.floor_tint, cell.sight));
    }
    stage.brush.list.group_by_sheet(first);
}

/// Tiles of a few pixels show no texture, and there can be a hundred million of them.
bool is_seen_from_afar(const Stage& stage) {
    constexpr std::int64_t vast = 1 << 20;  // Tiles in the level's box.
    const double pixels = stage.brush.camera.zoom;
    return pixels < 1 || (pixels < 4 && stage.level.layout().bounds().area() > vast);
}

/// The land outside as one colour: that of its first sprite, shrunk to a pixel.
void add_plain_outside(const Stage& stage) {
    const TileSet& outer = stage.biome.outer_tile_set;
    if (outer.grounds.empty() || !outer.grounds.front().exists()) return;
    const Sprite& sprite = outer.grounds.front();
    const Rect pixel = Rect::at({});
    std::vector<Color> mean;
    resample(sprite.sheet.image(), {pixel, sprite.sheet.source(sprite.index), outer.floor_tint},
             pixel, mean);
    stage.brush.fill(Box::of(stage.view), mean.front());
}

/// Whose plain ground a tile has. Pieces may be clear in part, so under one lies what it borders
/// on.
TileRole ground_under(const Stage& stage, Tile tile) {
    const Autotiles& autotiles = stage.biome.autotiles;
    const TileRole role = stage.cell(tile).role;
    if (!autotiles.floor && !autotiles.rock) return role;
    if (role == TileRole::floor) return autotiles.floor ? TileRole::outside : role;
    const bool under_rock = autotiles.rock && !autotiles.floor && stage.touches_floor(tile);
    return under_rock ? TileRole::floor : TileRole::outside;
}

}  // namespace

void add_ground(const Stage& stage) {
    const Layers& layers = stage.options.layers;
    // With fog, land beside a wall would tell that no room lies behind it.
    bool outside = layers.outside && !stage.options.fog;
    if (outside && layers.ground && is_seen_from_afar(stage)) {
        add_plain_outside(stage);
        outside = false;
    }
    DrawList& list = stage.brush.list;
    const std::size_t first = list.quads().size();
    const auto add = [&](Tile tile) {
        const Stage::Cell cell = stage.cell(tile);
        const TileRole role = ground_under(stage, tile);
        const bool far = cell.role == TileRole::outside && role == TileRole::outside;
        if (!(far ? outside : layers.ground) || role == TileRole::wall) return;
        const Resolved ground = stage.resolver.at(tile, role);
        if (ground.sprite == nullptr) return;
        list.add(*ground.sprite, stage.brush.camera.pixels_of(Rect::at(tile)),
                 lit(ground.tint(), cell.sight));
    };
    if (outside) {
        for (const Tile tile : stage.view) add(tile);
    } else {
        stage.for_each_near_floor(stage.view, add);
    }
    list.group_by_sheet(first);
    add_floor_and_rock_pieces(stage, outside);
    if (outside && !stage.biome.outer_tile_set.bushes.empty()) add_outer_bushes(stage);
}

// The light comes from the top left. Each shadow is two steps deep.
void add_shadows(const Stage& stage) {
    const Color shadow = stage.biome.shadow;
    if (shadow.a == 0) return;
    const StripProfile strip(stage.biome, stage.biome.tile_set);
    stage.for_each_near_floor(stage.view, [&](Tile tile) {
        if (!stage.is_floor(tile)) return;
        const auto start = [&](Dir dir, double past_strip) -> std::optional<double> {
            if (stage.is_block(tile + dir)) return 0.0;
            return stage.has_strip(Edge::of(tile, dir)) ? std::optional{past_strip} : std::nullopt;
        };
        const std::optional<double> top = start(Dir::up, strip.foot);
        const std::optional<double> left = start(Dir::left, strip.half);
        for (const double depth : {2 * dot, 4 * dot}) {
            const double below = top ? *top + depth : 0;
            if (top) stage.brush.fill(Box{0, 0, 1, below}.at(tile), shadow);
            if (left) stage.brush.fill(Box{0, below, *left + depth - dot, 1}.at(tile), shadow);
        }
    });
}

}  // namespace edgewise::art
