#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/scenery.hpp"
#include "swatches.hpp"

namespace edgewise {
namespace {

/// No two of its pixels are alike.
Sheet gradient_sheet(Size size) {
    Image image = must(Image::make(size));
    for (const Tile pixel : image.box()) {
        image.at(pixel) = {static_cast<std::uint8_t>(pixel.x * 20),
                           static_cast<std::uint8_t>(pixel.y * 20), 9};
    }
    return must(Sheet::make("art", image));
}

/// One sprite, on (1,2), in layers of 4 pixels a tile.
Image layer_picture(Size sprite, ArtCell cell, ArtLayer layer = {}, Rect view = {0, 0, 4, 4}) {
    Level level = open_room(2, 2);
    layer.patches = {{{1, 2, 1, 1}, {cell}}};
    must(level.set_art_layers({.cell = {4, 4}, .sheets = {{"art"}}, .layers = {layer}}));
    return picture(level, swatch_biome(), Camera::showing(view, 4),
                   {.sheets = {{"art", gradient_sheet(sprite)}}});
}

TEST(OwnArt, ALayerReplacesGroundAndWallsAndItsLargeSpritesStandOnTheirTile) {
    const Image image = layer_picture({8, 12}, {.sprite = 0});
    EXPECT_TRUE(same_pixels(cropped(image, {4, 0, 8, 12}), gradient_sheet({8, 12}).image()));
    EXPECT_EQ(count_pixels(image, transparent), 16 * 16 - 8 * 12);
    EXPECT_TRUE(same_pixels(layer_picture({8, 12}, {.sprite = 0}, {}, {2, 0, 1, 1}),
                            cropped(image, {8, 0, 4, 4})));
}

TEST(OwnArt, FlipsSwapFirstAndThenMirror) {
    const Image art = gradient_sheet({8, 4}).image();
    const Image turned = layer_picture({8, 4}, {.sprite = 0, .swap_xy = true, .mirror_x = true});
    const Image upside_down = layer_picture({8, 4}, {.sprite = 0, .mirror_y = true});
    for (const Tile pixel : art.box()) {
        EXPECT_EQ(turned.at({4 + 3 - pixel.y, 4 + pixel.x}),
                  art.at(pixel));  // A quarter clockwise.
        EXPECT_EQ(upside_down.at({4 + pixel.x, 8 + 3 - pixel.y}), art.at(pixel));
    }
}

TEST(OwnArt, LayersHaveOffsetOpacityTintAndStamps) {
    const Image image = layer_picture({4, 4}, {.sprite = 0},
                                      {.stamps = {{{.sprite = 0}, {0, 0}, {2, 1}}},
                                       .offset = {0.25, 0.5},
                                       .opacity = 0.4,
                                       .tint = Color::rgb(0xFF00FF)});
    EXPECT_EQ(image.at({4 + 1 + 3, 8 + 2 + 3}), (Color{60, 0, 9, 102}));
    EXPECT_EQ(image.at({1 + 7, 2}), (Color{60, 0, 9, 102}));
    EXPECT_EQ(count_pixels(layer_picture({4, 4}, {.sprite = 0}, {.visible = false}), transparent),
              256);
}

TEST(OwnArt, ADoorThatItShowsAlreadyIsDrawnOnlyOnceOpen) {
    Level level = open_room(2, 1);
    must(level.set_scenery({.backdrop = Backdrop{"art", {0, 0}, {2, 1}}}));
    const SceneOptions options{.sheets = {{"art", gradient_sheet({2, 1})}}};
    const Color bare = Shot(level, swatch_biome(), options).on(east_of(0, 0));
    Mark door = Door{};
    door.props.set("painted", true);
    must(level.set_mark(east_of(0, 0), door));
    EXPECT_EQ(Shot(level, swatch_biome(), options).on(east_of(0, 0)), bare);
    door.door.state = DoorState::open;
    must(level.set_mark(east_of(0, 0), door));
    EXPECT_EQ(Shot(level, swatch_biome(), options).on(east_of(0, 0)), swatch(base_set + 4));
}

TEST(OwnArt, ABackdropIsScaledSmoothlyAndLiesUnderFog) {
    Level level = open_room(8, 2);
    must(level.set_scenery({.backdrop = Backdrop{"art", {0, 0}, {8, 2}}}));
    SceneOptions options{.sheets = {{"art", gradient_sheet({8, 2})}}};
    const Camera camera = Camera::showing({0, 0, 8, 2}, 10);
    const Image image = picture(level, swatch_biome(), camera, options);
    for (int x = 5; x < 75; ++x) EXPECT_EQ(image.at({x, 0}).r, 2 * x - 9);

    level.set_visible("party", mask_of({0, 0, 4, 2}));
    options.fog = "party";
    const Image fogged = picture(level, swatch_biome(), camera, options);
    EXPECT_TRUE(same_pixels(cropped(fogged, {0, 0, 40, 20}), cropped(image, {0, 0, 40, 20})));
    EXPECT_EQ(count_pixels(fogged, Biome{}.background), 40 * 20);

    EXPECT_EQ(Shot(level, swatch_biome()).on(Tile{1, 1}), swatch(base_set))
        << "its picture is absent";
}

}  // namespace
}  // namespace edgewise
