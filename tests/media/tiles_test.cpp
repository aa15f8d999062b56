#include "edgewise/media/tiles.hpp"

#include "edgewise/art/rasteriser.hpp"
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/media/picture.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Asset flat_asset(Size size, Color color) {
    return {std::make_shared<std::string>(must(encode_picture(must(Image::make(size, color)))))};
}

TEST(TilePictures, FrameTheFloorWithAMarginAndShrinkForALargeLevel) {
    EXPECT_EQ(must(draw_tiles(open_room(3, 1))).size(), (Size{7 * 32, 5 * 32}));
    EXPECT_EQ(must(draw_tiles(open_room(1000, 1))).size(), (Size{1004 * 4, 5 * 4}));
    EXPECT_EQ(must(draw_tiles(Level{})).size(), (Size{4 * 32, 4 * 32}));
}

TEST(TilePictures, ShowNoJoinBetweenTheirBands) {
    Level level = open_room(3, 300);
    must(level.add_entity({.at = {0, 125}, .size = {2, 2}, .name = "ogre"}));
    const Rect view{-2, -2, 7, 304};
    DrawList list;
    list_scene(level, *built_in_biome(), Camera::showing(view, 6), {}, list);
    Image at_once;
    must(Rasteriser().draw(list, at_once));
    EXPECT_EQ(must(draw_tiles(level, {.cell = 6})), at_once);
}

TEST(TilePictures, UseTheBiomeThatTheLevelNames) {
    Level level = open_room(2, 2);
    const Image crypt = must(draw_tiles(level));
    must(level.set_details({.biome = "forge"}));
    EXPECT_NE(must(draw_tiles(level)), crypt);
    EXPECT_EQ(must(draw_tiles(level, {.biome = "crypt"})), crypt);
}

TEST(TilePictures, OfImportedArtHaveItsOwnSize) {
    Level level = open_room(2, 2);
    must(level.set_assets({{{"art", flat_asset({70, 35}, white)}}}));
    must(level.set_scenery({.backdrop = Backdrop{"art", {-1, 0}, {9, 5}}}));
    EXPECT_EQ(must(draw_tiles(level)), must(Image::make({70, 35}, white)));

    must(level.set_scenery({}));
    const ArtLayer layer{.patches = {{{0, 0, 3, 2}, std::vector<ArtCell>(6, {.sprite = 0})}}};
    must(level.set_art_layers({.cell = {70, 35}, .sheets = {{"art"}}, .layers = {layer}}));
    EXPECT_EQ(must(draw_tiles(level)), must(Image::make({210, 70}, white)));
}

TEST(TilePictures, RefuseWhatCannotBeDrawn) {
    Level level = open_room(2, 2);
    EXPECT_TRUE(refused(draw_tiles(level, {.cell = 0}), "a cell is from 1 to 4096"));
    EXPECT_TRUE(refused(draw_tiles(level, {.cell = 4000}), "limit of 16384"));
    EXPECT_TRUE(refused(draw_tiles(level, {.view = Rect{0, 0, 0, 3}}), "holds no tiles"));
    EXPECT_TRUE(refused(draw_tiles(level, {.cell = 1, .minimap = true}), "no room for a minimap"));
    must(level.set_assets({{{"torn", {std::make_shared<std::string>("not a picture")}}}}));
    EXPECT_TRUE(refused(draw_tiles(level), "the picture \"torn\""));
}

TEST(SheetCaches, DecodeOnceAndNoticeAChange) {
    Level level;
    Assets assets{{{"art", flat_asset({8, 4}, white)}}};
    must(level.set_assets(assets));
    SheetCache cache;
    const Sheet first = must(cache.sheets_of(level)).at("art");
    EXPECT_EQ(must(cache.sheets_of(level)).at("art").id(), first.id());

    assets.by_name["art"].grid = SheetGrid{{4, 4}};
    must(level.set_assets(assets));
    EXPECT_EQ(must(cache.sheets_of(level)).at("art").count(), 2);
    EXPECT_TRUE(must(cache.sheets_of(Level{})).empty());
}

}  // namespace
}  // namespace edgewise
