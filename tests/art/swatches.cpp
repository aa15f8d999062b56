#include "swatches.hpp"

#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"

namespace edgewise {

void PrintTo(Color color, std::ostream* out) {
    *out << fmt::format("#{:02X}{:02X}{:02X}{:02X}", color.r, color.g, color.b, color.a);
}

const Sheet& swatches() {
    static const Sheet sheet = [] {
        Image image = must(Image::make({2 * 3 + 8 * 8 + 7 * 2, 2 * 3 + 4 * 8 + 3 * 2}, magenta));
        for (int sprite = 0; sprite < 32; ++sprite) {
            for (const Tile pixel : Rect{3 + sprite % 8 * 10, 3 + sprite / 8 * 10, 8, 8})
                image.at(pixel) = swatch(sprite);
        }
        return must(Sheet::make("swatches", image, SheetGrid{{8, 8}, 3, 2}));
    }();
    return sheet;
}

TileSet swatch_set(int first) {
    TileSet set;
    set.grounds = {{swatches(), first}};
    set.walls = {{swatches(), first + 1}};
    set.bushes = {{swatches(), first + 2}};
    set.door(DoorLook::closed).front = {swatches(), first + 3};
    set.door(DoorLook::open).front = {swatches(), first + 4};
    return set;
}

Biome swatch_biome(WallStyle style) {
    Biome biome;
    biome.sheet = swatches();
    biome.wall_style = style;
    biome.tile_set = swatch_set(base_set);
    biome.themes["moss"] = swatch_set(theme_set);
    biome.outer_tile_set.grounds = {{swatches(), outer_ground}};
    return biome;
}

Image picture(const Level& level, const Biome& biome, const Camera& camera,
              const SceneOptions& options) {
    DrawList list;
    list_scene(level, biome, camera, options, list);
    Image image;
    must(Rasteriser().draw(list, image));
    return image;
}

Shot::Shot(const Level& level, const Biome& biome, const SceneOptions& options)
    : camera(Camera::showing(level.layout().bounds().grown(2), 16)),
      image(picture(level, biome, camera, options)) {}

Color Shot::on(Edge edge) const {
    const Tile along = offset(edge.along());
    return at({edge.tile.x + along.x * 0.5, edge.tile.y + along.y * 0.5});
}

testing::AssertionResult same_pixels(const Image& a, const Image& b) {
    if (a.size() != b.size())
        return testing::AssertionFailure() << to_string(a.size()) << " and " << to_string(b.size());
    const auto [here, there] = std::mismatch(a.data(), a.data() + a.box().area(), b.data());
    const auto index = here - a.data();
    if (index == a.box().area()) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << testing::PrintToString(*here) << " and " << testing::PrintToString(*there) << " at "
           << index % a.size().w << "," << index / a.size().w;
}

Image cropped(const Image& image, Rect part) {
    Image crop = must(Image::make(part.size()));
    for (int y = 0; y < part.h; ++y)
        std::copy_n(&image.at({part.x, part.y + y}), part.w, &crop.at({0, y}));
    return crop;
}

int count_pixels(const Image& image, Color color) {
    return static_cast<int>(std::count(image.data(), image.data() + image.box().area(), color));
}

TileMask mask_of(Rect area) {
    TileMask mask;
    mask.insert(area);
    return mask;
}

Level busy_level(std::uint64_t seed) {
    Rng rng(seed);
    Level level;
    for (int room = 0; room < 7; ++room) {
        must(level.paint(room, Rect{rng.between(-9, 4), rng.between(-7, 3), rng.between(1, 7),
                                    rng.between(1, 6)}));
    }
    const std::vector<Tile> floor = level.layout().floor_tiles();
    for (int i = 0; i < 24; ++i) {
        Mark mark(static_cast<MarkKind>(rng.below(6)));
        if (i % 2 == 0)
            mark = Door{.state = static_cast<DoorState>(rng.below(3)), .secret = rng.percent(30)};
        const Tile tile = rng.pick(floor);
        must(level.set_mark(Edge::of(tile, random_dir(rng)), mark));
    }
    for (int i = 0; i < 14; ++i) {
        const auto [name, size] =
            rng.pick(std::vector<std::pair<std::string, Size>>{{"ogre", {2, 2}},
                                                               {"serpent", {3, 1}},
                                                               {"serpent", {1, 3}},
                                                               {"brazier", {1, 1}},
                                                               {"bush", {1, 1}}});
        const Entity entity{
            .at = rng.pick(floor), .size = size, .name = name, .health = Health{1, 2}};
        if (!level.obstacle_to(entity.footprint())) must(level.add_entity(entity));
    }
    must(level.set_contents(rng.pick(floor), {.items = {{"gem"}}}));
    must(level.set_contents(rng.pick(floor), {.link = Link{LinkKind::teleporter, floor[0]}}));
    must(level.set_terrain(Rect::at(rng.pick(floor)), 3));
    const Tile gate = rng.pick(floor);
    LevelDetails details{.start = rng.pick(floor),
                         .exit = rng.pick(floor),
                         .vault = Vault{Rect::at(gate, {5, 5}), gate},
                         .zones = {{"overgrown", {-8, -6, 7, 7}}, {"flooded", {-3, -2, 8, 5}}},
                         .seed = seed};
    must(level.set_details(std::move(details)));
    TileMask seen = level.layout().floor_in({-10, -10, 14, 13});
    level.set_visible("party", seen);
    level.set_visible("party", level.layout().floor_in({-3, -3, 9, 9}));
    return level;
}

}  // namespace edgewise
