#include "battle_support.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/store/detail/base64.hpp"

namespace edgewise::battle_tests {
namespace {

/// One row of tiles, as a sketch draws it.
std::string middle_row(const Level& level) {
    const std::string drawing = write_sketch(level);
    const std::size_t start = drawing.find('\n') + 1;
    return drawing.substr(start, drawing.find('\n', start) - start);
}

/// A scene of 2x1 cells, padded by one cell, with one wall down its middle.
std::string scene_with_wall(std::string_view codes) {
    return fmt::format(R"({{"width": 200, "height": 100, "padding": 0.25, "grid": {{"size": 100}},
                           "walls": [{{"c": [200, 100, 200, 200], {}}}]}})",
                       codes);
}

TEST(FoundryScenes, MovementAndSightAreApartInOldAndNewFields) {
    const std::vector<std::pair<std::string_view, char>> cases{{R"("move": 20, "sight": 20)", '|'},
                                                               {R"("move": 1, "sense": 1)", '|'},
                                                               {R"("move": 20, "sight": 0)", 'w'},
                                                               {R"("move": 1, "sense": 0)", 'w'},
                                                               {R"("move": 0, "sight": 20)", '~'},
                                                               {R"("move": 0, "sense": 2)", '~'},
                                                               {R"("move": 0, "sight": 0)", ' '},
                                                               {R"("sight": 30)", 'w'},
                                                               {R"("sight": 0, "sound": 0)", '='},
                                                               {R"("door": 1)", 'D'},
                                                               {R"("door": 1, "ds": 1)", '/'},
                                                               {R"("door": 1, "ds": 2)", 'L'},
                                                               {R"("door": 2)", 'S'},
                                                               {R"("door": 1, "sight": 0)", 'B'},
                                                               {R"("sight": 0, "dir": 1)", '>'},
                                                               {R"("sight": 0, "dir": 2)", '<'}};
    for (const auto& [codes, symbol] : cases) {
        const Level level = level_from(scene_with_wall(codes));
        EXPECT_EQ(middle_row(level), fmt::format("|.{}.|", symbol)) << codes;
        EXPECT_EQ(middle_row(Written(level, "foundry").read_back()), middle_row(level)) << codes;
    }
}

TEST(FoundryScenes, AnOldSceneHasItsGridAndLights) {
    const Import old =
        must(import_text(R"({"name": "Inn", "width": 330, "height": 100, "grid": 100, "padding": 0,
        "gridDistance": 10, "gridUnits": "ft", "img": "maps/the%20inn.jpg", "tokens": [{}], "walls": [],
        "lights": [{"x": 50, "y": 50, "dim": 40, "bright": 10, "tintColor": "#FFaa00"}]})"));
    const Level& level = old.dungeon.levels.at(0);
    EXPECT_EQ(level.layout().bounds(), (Rect{0, 0, 4, 1}));
    EXPECT_EQ(level.details().name, "Inn");
    EXPECT_EQ(level.scenery().lights.at(0).range, 4);
    EXPECT_EQ(level.scenery().lights.at(0).color, Color::rgb(0xFFAA00));
    EXPECT_TRUE(contains(joined(old.warnings), "\"the inn.jpg\" was left out"));
    EXPECT_TRUE(contains(joined(old.warnings), "tokens that were dropped: 1"));
}

TEST(FoundryScenes, WallsAreWrittenBackOnTheirOwnPixels) {
    const Level level = level_from(
        R"({"width": 70, "height": 70, "padding": 0, "grid": 35, "walls": [{"c": [3, 11, 68, 41]}]})");
    EXPECT_EQ(field(list(Written(level, "foundry", {}).json, "walls").at(0), "c"),
              Value(Value::List{3, 11, 68, 41}));
}

TEST(FoundryScenes, AnAdventureHasALevelForEachScene) {
    const std::string scene = scene_with_wall(R"("door": 1)");
    EXPECT_EQ(must(import_text(fmt::format(R"({{"journal": [], "scenes": [{0}, {0}]}})", scene)))
                  .dungeon.levels.size(),
              2U);
}

TEST(BattleMapFiles, HexMapsAreRefusedByName) {
    EXPECT_TRUE(refused(import_text(R"({"grid": {"type": 3}, "walls": []})"),
                        "/grid/type: this is a hex map"));
    EXPECT_TRUE(refused(import_text(R"({"grid": 100, "gridType": 2, "walls": []})"), "hex map"));
    EXPECT_TRUE(
        refused(import_text(R"({"cells": [[2]], "settings": {"grid": "VertHex"}})"), "hex map"));
}

TEST(BattleMapFiles, BadInputNamesItsPlace) {
    EXPECT_TRUE(
        refused(import_text(uvtt({100000, 4}, "")), "/resolution/map_size: a span of 100000x4"));
    EXPECT_TRUE(
        refused(import_text(uvtt({4, 4}, polyline({{0, 0}, {1e30, 0}}))), "/line_of_sight/0/1/x"));
    EXPECT_TRUE(refused(import_text(uvtt({4, 4}, "", R"({"bounds": []})")), "/portals/0/bounds"));
    EXPECT_TRUE(
        refused(import_text(R"({"grid": 100, "width": 100, "height": 100, "walls": ["a1"]})"),
                "only the ids"));
    EXPECT_TRUE(refused(import_text(R"({"cells": [[2, 2], [2]], "cell_bit": {}})"), "/cells/1"));
    EXPECT_TRUE(refused(import_text("F\tF\nF\tQ"), "line 2, cell 2: \"Q\""));
    EXPECT_TRUE(refused(import_text(R"({"rects": [{"x": 0, "y": 0, "w": 1, "h": 1}],
        "doors": [{"x": 5, "y": 5, "dir": {"x": 1, "y": 0}, "type": 1}]})"),
                        "/doors/0: the door at (5,5)"));
}

TEST(BattleMapFiles, AnEmbeddedPictureIsToldByItsBytesAndHeldToTheLimit) {
    const auto with_image = [](std::string_view text) {
        return import_text(uvtt({2, 2}, "", "", fmt::format(R"(, "image": "{}")", text)));
    };
    std::string jpeg = must(encode_picture(must(Image::make({8, 8}, white)), PictureKind::jpeg));
    EXPECT_TRUE(must(with_image(detail::to_base64(jpeg))).dungeon.levels[0].scenery().backdrop);
    EXPECT_TRUE(contains(joined(must(with_image("maps/inn.webp")).warnings), "does not hold it"));
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    EXPECT_TRUE(refused(with_image(detail::to_base64(jpeg)), "/image: a picture of 60000x60000"));
}

TEST(OnePageDungeons, EachDoorTypeStandsOnTheRoomsWall) {
    const std::vector<std::pair<int, char>> cases{{0, 'o'}, {1, 'D'}, {2, 'o'}, {4, 'B'},
                                                  {5, 'L'}, {6, 'S'}, {7, 'L'}, {9, 'o'}};
    for (const auto& [type, symbol] : cases) {
        const Level level = level_from(fmt::format(
            R"({{"rects": [{{"x": -2, "y": 0, "w": 2, "h": 2}}, {{"x": 0, "y": 0, "w": 1, "h": 1}},
                           {{"x": 1, "y": 0, "w": 2, "h": 1}}],
                "doors": [{{"x": 0, "y": 0, "dir": {{"x": 1, "y": 0}}, "type": {}}}]}})",
            type));
        EXPECT_EQ(middle_row(level), fmt::format("|. .{}. . .|", symbol)) << type;
        EXPECT_EQ(level.layout().room_count(), 2);
    }
}

TEST(DonjonMaps, AWayOutCountsFromInsideTheBleedButAFeatureDoesNot) {
    const Level level = level_from(R"({"settings": {"bleed": 1, "name": "Pit"},
        "cells": [[0, 0, 0, 0], [0, 66, 262148, 4]],
        "rooms": [null, {"contents": {"summary": "Rat", "detail": {"hidden_treasure": ["Chest", "--", "5 gp;\n  a ring"]}},
                         "doors": {"east": [{"type": "locked", "desc": "Locked Door"}]}}],
        "corridor_features": {"a": {"detail": "Slime", "marks": [{"row": 1, "col": 3}]}},
        "egress": [{"row": 0, "col": 2, "dir": "east"}]})");
    EXPECT_EQ(middle_row(level), "|.L. <o");
    EXPECT_EQ(level.room_details(*level.layout().room_at({1, 1})).note,
              "Hidden treasure: Chest. 5 gp; a ring\nEast door: Locked Door");
    EXPECT_EQ(level.contents_at({3, 1}).note, "Slime");
}

TEST(DonjonMaps, ATsvReadsTheSameHoweverItWasSaved) {
    const Level clean = level_from("\t\t\t\t\t\n\tSUU\tSU\tDSR\tF\tF\n\t\t\t\tF\tF");
    EXPECT_EQ(clean.layout().doors(), std::vector{east_of(3, 1)});
    EXPECT_EQ(clean.details().start, (Tile{1, 1}));
    const Level saved = level_from(
        "\xEF\xBB\xBF\t\t\t\t\t\r\n\"\"\t\"SUU\"\tsu\t DSR \tF\tF\r\n\t\t\t\tF\tF\r\n\r\n");
    EXPECT_EQ(saved.layout().bounds(), clean.layout().bounds());
    EXPECT_EQ(write_sketch(saved), write_sketch(clean));
}

}  // namespace
}  // namespace edgewise::battle_tests
