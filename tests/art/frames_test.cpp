#include <cmath>
#include <limits>

#include "edgewise/grid/rng.hpp"
#include "swatches.hpp"

namespace edgewise {
namespace {

/// The plainest reading of a draw list, as an engine would submit it: nearest pixel, in doubles.
Image submit_plainly(const DrawList& list) {
    Image image = must(Image::make(list.frame(), list.background()));
    for (const Batch& batch : list.batches()) {
        for (const Quad& quad : list.quads(batch)) {
            for (const Tile pixel : quad.to.clipped(image.box())) {
                double u = (pixel.x - quad.to.x + 0.5) / quad.to.w;
                double v = (pixel.y - quad.to.y + 0.5) / quad.to.h;
                if (quad.flip.mirror_x) u = 1 - u;
                if (quad.flip.mirror_y) v = 1 - v;
                if (quad.flip.swap_xy) std::swap(u, v);
                const Tile source{static_cast<int>(u * quad.from.w),
                                  static_cast<int>(v * quad.from.h)};
                const Color top =
                    quad.from.empty() ? white : batch.sheet.image().at(quad.from.corner() + source);
                Color& under = image.at(pixel);
                const double alpha = top.a / 255.0 * quad.tint.a / 255;
                const double kept = under.a / 255.0 * (1 - alpha);
                if (alpha == 0) continue;
                for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
                    const double sum =
                        top.*channel * (quad.tint.*channel / 255.0) * alpha + under.*channel * kept;
                    under.*channel = static_cast<std::uint8_t>(std::lround(sum / (alpha + kept)));
                }
                under.a = static_cast<std::uint8_t>(std::lround((alpha + kept) * 255));
            }
        }
    }
    return image;
}

int largest_difference(const Image& a, const Image& b) {
    int most = 0;
    for (const Tile pixel : a.box()) {
        const Color x = a.at(pixel);
        const Color y = b.at(pixel);
        most = std::max({most, std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b),
                         std::abs(x.a - y.a)});
    }
    return most;
}

TEST(Frames, TheRasteriserAgreesWithAPlainReadingOfTheList) {
    std::uint64_t seed = 0;
    for (const std::string_view name : built_in_biome_names()) {
        SceneOptions options{.layers = {.outside = seed % 2 == 0}};
        if (seed >= 2) options.fog = "party";
        DrawList list;
        list_scene(busy_level(++seed), *built_in_biome(name), {{-5.25, -4.5}, 32, {300, 260}},
                   options, list);
        Image image;
        must(Rasteriser().draw(list, image));
        EXPECT_LE(largest_difference(image, submit_plainly(list)), 2) << name;
    }
}

TEST(Frames, HaveNoSeamsAtAnyZoom) {
    const Level level = open_room(4, 4);
    for (const double scale : {0.3, 1.37, 2.5}) {
        const double zoom = 8 * scale;
        const int side = static_cast<int>(6 * zoom);
        const Camera camera{{-1 + 0.5 / zoom, -1 - 0.5 / zoom}, zoom, {side, side}};
        const Image image = picture(level, swatch_biome(), camera);
        const Rect floor = camera.pixels_of(Rect{0, 0, 4, 4});
        EXPECT_NEAR(floor.w, 4 * zoom, 1);
        EXPECT_EQ(count_pixels(cropped(image, floor), swatch(base_set)), floor.area()) << scale;
        EXPECT_EQ(count_pixels(image, swatch(base_set)), floor.area());
    }
}

TEST(Frames, AViewIsTheSameCropOfAnyLargerOne) {
    Rng rng(5);
    const Rect all{-11, -9, 24, 20};
    for (int round = 0; round < 8; ++round) {
        const Level level = busy_level(round);
        const Biome& biome = *built_in_biome(built_in_biome_names()[round % 4]);
        SceneOptions options{.areas = {{mask_of({-2, -2, 5, 3})}},
                             .paths = {{{{0, 0}, {1, 1}, {2, 1}}}}};
        if (round >= 4) options.fog = "party";
        const int cell = rng.pick(std::array{7, 16, 21});
        const Camera wide = Camera::showing(all, cell);
        const Image whole = picture(level, biome, wide, options);
        for (int i = 0; i < 40; ++i) {
            const Rect view{rng.between(-10, 8), rng.between(-8, 6), rng.between(1, 4),
                            rng.between(1, 4)};
            ASSERT_TRUE(same_pixels(picture(level, biome, Camera::showing(view, cell), options),
                                    cropped(whole, wide.pixels_of(view))))
                << round << ": " << to_string(view);
        }
    }
}

TEST(Frames, ListOnlyWhatShowsInFewBatches) {
    DrawList list;
    const Camera camera = Camera::showing({500, 500, 10, 10}, 16);
    Biome biome = swatch_biome();
    biome.tile_set.grounds.push_back(
        {must(Sheet::make("other", must(Image::make({4, 4}, white)))), 0});
    list_scene(open_room(1000, 1000), biome, camera, {}, list);
    EXPECT_EQ(list.quads().size(), 100U);
    ASSERT_EQ(list.batches().size(), 2U);
    EXPECT_EQ(list.batches()[1].first, 50U);

    list_scene(busy_level(1), *built_in_biome(), Camera::showing({-10, -8, 22, 18}, 16), {}, list);
    EXPECT_LE(list.batches().size(), 10U);
}

TEST(Frames, LayersCanBeDrawnAloneOnTransparency) {
    Level level = open_room(3, 3);
    must(level.add_entity({.at = {1, 1}, .sprite = 20}));
    for (const auto& [layer, sprite, tiles] :
         {std::tuple{&Layers::ground, base_set, 9}, std::tuple{&Layers::walls, base_set + 1, 16},
          std::tuple{&Layers::entities, 20, 1}}) {
        SceneOptions options{.layers = Layers::none()};
        options.layers.*layer = true;
        const Image image = Shot(level, swatch_biome(), options).image;
        EXPECT_EQ(count_pixels(image, swatch(sprite)), tiles * 256);
        EXPECT_EQ(count_pixels(image, transparent), (49 - tiles) * 256);
    }
}

TEST(Frames, OverlaysTintTheirTilesAndTrailsFollowAFootprintsMiddle) {
    const Shot shot(open_room(6, 6), swatch_biome(),
                    {.areas = {{mask_of({0, 0, 2, 1}), "", white, 255}},
                     .paths = {{{{2, 2}, {3, 3}}, {2, 2}, "", magenta}}});
    EXPECT_EQ(shot.on(Tile{1, 0}), white);
    EXPECT_EQ(shot.on(Tile{2, 0}), swatch(base_set));
    for (const double along : {3.0, 3.5, 4.0}) EXPECT_EQ(shot.at({along, along}), magenta);
}

TEST(Frames, ShrinkingAveragesWithoutTheColourOfClearPixels) {
    Image art = must(Image::make({2, 2}, magenta.with_alpha(0)));
    art.at({0, 0}) = Color::rgb(0x00C800);
    art.at({1, 1}) = Color::rgb(0x006400);
    const Figure figure{must(Sheet::make("two", art)), {}, {0}};
    EXPECT_EQ(must(draw_figure(figure, 1)).at({0, 0}), Color::rgb(0x009600, 128));
}

TEST(Frames, ASpriteFarLargerThanTheFrameIsDrawnOnlyWhereItShows) {
    const Image image =
        picture(open_room(2, 2), swatch_biome(), Camera::centred_on({2, 1}, 4096, {20, 10}));
    EXPECT_EQ(count_pixels(cropped(image, {0, 0, 10, 10}), swatch(base_set)), 100);
    EXPECT_EQ(count_pixels(image, swatch(base_set + 1)), 100);
}

TEST(Cameras, NameTheTileThatHoldsEachPixel) {
    Rng rng(3);
    for (int i = 0; i < 2000; ++i) {
        const Camera camera{{rng.between(-999, 999) / 8.0, rng.between(-999, 999) / 7.0},
                            rng.between(25, 9000) / 100.0,
                            {99, 99}};
        const Tile pixel{rng.below(99), rng.below(99)};
        const Tile tile = camera.tile_at(pixel);
        ASSERT_TRUE(camera.pixels_of(Rect::at(tile)).contains(pixel))
            << camera.zoom << " " << to_string(tile);
        ASSERT_TRUE(camera.tiles().contains(tile));
    }
}

TEST(Cameras, ThatMakeNoSenseShowNothing) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    DrawList list;
    for (const Camera camera :
         {Camera{{}, 0, {9, 9}}, Camera{{}, nan, {9, 9}}, Camera{{}, 8, {0, 9}},
          Camera{{}, 8, {99999, 9}}, Camera{{nan, 1e300}, 8, {9, 9}}}) {
        list_scene(open_room(3, 3), Biome{}, camera, {}, list);
        EXPECT_TRUE(list.quads().empty());
    }
    Image image;
    list.reset({20000, 1}, white);
    EXPECT_TRUE(refused(Rasteriser().draw(list, image), "16384"));
}

}  // namespace
}  // namespace edgewise
