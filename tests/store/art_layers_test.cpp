#include "edgewise/map/art_layers.hpp"

#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/store/native.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Result<ArtLayers> art_with_layer(std::string_view layer) {
    return parse_dungeon(
               fmt::format(R"({{"format": "edgewise", "version": 1, "levels": [{{"rooms": [],
        "art": {{"sheets": [{{"asset": "a"}}, {{"asset": "b"}}], "layers": [{}]}}}}]}})",
                           layer))
        .map([](const Dungeon& dungeon) { return dungeon.levels[0].art_layers(); });
}

TEST(ArtLayersInFiles, ACellIsASheetASpriteAndFlips) {
    const ArtPatch expected{
        {-1, 2, 2, 2},
        {{7}, {}, {.sprite = 0, .sheet = 1, .mirror_x = true}, {12, 0, true, true, true}}};
    const ArtLayer layer =
        must(
            art_with_layer(
                R"({"tint": "#ff8000", "patches": [{"at": [-1, 2], "rows": ["7  .", "1:0h 12vhd"]}]})"))
            .layers.at(0);
    EXPECT_EQ(layer.patches, std::vector{expected});
    EXPECT_EQ(layer.tint, Color::rgb(0xFF8000));
}

TEST(ArtLayersInFiles, ComeBackAsTheyWere) {
    Rng rng(1);
    const auto cell = [&] {
        return ArtCell{rng.below(5000), static_cast<std::uint16_t>(rng.below(2)), rng.percent(50),
                       rng.percent(50), rng.percent(50)};
    };
    ArtLayers art{.cell = {24, 12},
                  .sheets = {{"a", {0.1, -3}}, {"b"}},
                  .from_right = true,
                  .from_bottom = true};
    art.layers.resize(3);
    art.layers[0] = {.name = "top",
                     .offset = {1.0 / 3, 2},
                     .opacity = 0.49,
                     .tint = Color::rgb(0, 1),
                     .visible = false,
                     .props = {{"p", 1}},
                     .unknown_keys = {{"later", true}}};
    art.layers[0].stamps.push_back({cell(), {-0.5, 0}, {1e-3, 7}});
    for (const Rect box : {Rect{-9, -9, 9, 4}, Rect{0, -9, 1, 30}}) {
        art.layers[1].patches.push_back({box});
        for (int i = 0; i < box.area(); ++i)
            art.layers[1].patches.back().cells.push_back(rng.percent(30) ? ArtCell{} : cell());
    }
    Level level = open_room(1, 1);
    must(level.set_art_layers(art));
    EXPECT_EQ(
        must(parse_dungeon(must(write_dungeon(Dungeon::of(level))))).levels.at(0).art_layers(),
        art);
    EXPECT_EQ(art.bounds(), (Rect{-9, -9, 10, 30}));
}

TEST(ArtLayersInFiles, NameThePlaceAndCauseOfBadInput) {
    const auto rows = [](std::string_view text) {
        return art_with_layer(
            fmt::format(R"({{"name": "top", "patches": [{{"at": [0, 0], "rows": [{}]}}]}})", text));
    };
    EXPECT_TRUE(
        refused(rows(R"("1 2", "3")"), "/art/layers/0/patches/0/rows/1: this row has 1 cells"));
    for (const char* word :
         {R"("h")", R"("-1")", R"("1:")", R"(":1")", R"("1x")", R"("70000:1")"}) {
        EXPECT_TRUE(refused(rows(word), "is not a cell")) << word;
    }
    EXPECT_TRUE(refused(rows(R"("2:1")"), "art layer \"top\": there is no sheet 2"));
    EXPECT_TRUE(refused(rows(""), "holds no tiles"));
    EXPECT_TRUE(refused(art_with_layer(R"({"opacity": 2})"), "from 0 to 1"));
    EXPECT_TRUE(refused(art_with_layer(R"({"tint": "red"})"), "/tint: expected a colour"));
    EXPECT_TRUE(refused(art_with_layer(R"({"offset": [1e9, 0]})"), "coordinate limit"));
    EXPECT_TRUE(refused(
        art_with_layer(R"({"stamps": [{"cell": "1", "from": [1, 1], "to": [1, 2]}]})"), "a width"));
    EXPECT_TRUE(refused(
        art_with_layer(
            R"({"patches": [{"at": [0, 0], "rows": ["1 1"]}, {"at": [1, 0], "rows": ["1"]}]})"),
        "overlaps"));
    EXPECT_TRUE(refused(
        art_with_layer(
            R"({"patches": [{"at": [0, 0], "rows": ["1"]}, {"at": [9000, 0], "rows": ["1"]}]})"),
        "8192"));
}

}  // namespace
}  // namespace edgewise
