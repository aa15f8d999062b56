#include <fmt/core.h>

#include "edgewise/check/check.hpp"
#include "edgewise/codecs/picture.hpp"
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/player_version.hpp"
#include "edgewise/media/tiles.hpp"
#include "edgewise/store/native.hpp"
#include "formats/tiled_support.hpp"
#include "support/memory_files.hpp"

namespace edgewise {
namespace {

/// Levels are 5 x 3 cells of 8 pixels. The sheet has 2 x 1 sprites with a margin and spacing of 1.
constexpr std::string_view ldtk_definitions = R"("jsonVersion": "1.5.3", "defs": {
    "tilesets": [{"uid": 9, "identifier": "Stone", "relPath": "art/stone.png", "tileGridSize": 8, "padding": 1, "spacing": 1}],
    "entities": [{"uid": 5, "width": 8, "height": 8, "pivotX": 0.5, "pivotY": 1}],
    "layers": [{"uid": 1, "identifier": "Ground", "__type": "IntGrid", "gridSize": 8,
                "intGridValues": [{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "water"}]},
               {"uid": 2, "identifier": "Things", "__type": "Entities", "gridSize": 8},
               {"uid": 3, "identifier": "Decor", "__type": "Tiles", "gridSize": 8}]})";

std::string ldtk_layer(int uid, std::string_view body) {
    return fmt::format(
        R"({{"layerDefUid": {}, "__cWid": 5, "__cHei": 3, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, {}}})",
        uid, body);
}

/// A wall down the middle with a gap in it, and water at (4,2).
std::string ldtk_ground() {
    return ldtk_layer(1, R"("intGridCsv": [0,0,1,0,0, 0,0,0,0,0, 0,0,1,0,2])");
}

/// Its iid is its name, and it stands on the bottom of that tile.
std::string ldtk_entity(std::string_view name, Tile tile, std::string_view more = "") {
    return fmt::format(
        R"({{"__identifier": "{0}", "iid": "{0}", "defUid": 5, "px": [{1}, {2}]{3}}})", name,
        tile.x * 8 + 4, tile.y * 8 + 8, more);
}

std::string ldtk_field(std::string_view name, std::string_view value) {
    return fmt::format(R"(, "fieldInstances": [{{"__identifier": "{}", "__value": {}}}])", name,
                       value);
}

std::string ldtk_level(std::string_view layers) {
    return fmt::format(
        R"({{"identifier": "Hall", "pxWid": 40, "pxHei": 24, "layerInstances": [{}]}})", layers);
}

std::string ldtk_project(std::string_view levels) {
    return fmt::format(R"({{{}, "levels": [{}]}})", ldtk_definitions, levels);
}

std::string ldtk_with(std::string_view entities) {
    return ldtk_project(ldtk_level(
        ldtk_layer(2, fmt::format(R"("entityInstances": [{}])", entities)) + "," + ldtk_ground()));
}

int ldtk_floor_count(const std::string& text, const ImportOptions& options = {}) {
    return must(import_text(text, options)).dungeon.levels.at(0).layout().floor_count();
}

TEST(Ldtk, WallsAreToldByNameAndOtherValuesKept) {
    const Import read = must(import_text(ldtk_with("")));
    const Level& level = read.dungeon.levels.at(0);
    EXPECT_EQ(level.details().name, "Hall");
    EXPECT_EQ(level.layout().floor_count(), 13);
    EXPECT_FALSE(level.layout().is_tile_valid({2, 0}));
    const Value water = Value::List{Value(Value::List{4, 2, 1, 1})};
    EXPECT_EQ(*level.details().props.find("ldtk")->get<Props>()->find("values"),
              Value(Props{{"Ground", Props{{"water", water}}}}));
    EXPECT_TRUE(contains(said(read.warnings), "Ground=water in Hall"));

    const std::string dirt = replaced(ldtk_with(""), "walls", "dirt");
    EXPECT_EQ(ldtk_floor_count(replaced(dirt, "Ground", "MainCollisions")), 13);
    EXPECT_EQ(ldtk_floor_count(replaced(ldtk_with(""), "walls", "bg_walls")), 15);
    EXPECT_EQ(ldtk_floor_count(replaced(ldtk_with(""), "walls", "wallpaper")), 15);
}

TEST(Ldtk, ProjectWithNoWallsSaysHowToNameThem) {
    const std::string dirt = replaced(ldtk_with(""), "walls", "dirt");
    EXPECT_TRUE(
        contains(said(must(import_text(dirt)).warnings),
                 "--ldtk-wall (in Python, ldtk_walls): Ground=dirt, Ground=water or Decor"));
    EXPECT_EQ(ldtk_floor_count(dirt), 15);
    for (const char* name : {"DIRT", "1", "Ground=dirt", "ground=1"}) {
        EXPECT_EQ(ldtk_floor_count(dirt, {.ldtk = {.walls = {name}}}), 13) << name;
    }
    EXPECT_EQ(ldtk_floor_count(dirt, {.ldtk = {.walls = {"Ground"}}}), 12);
    EXPECT_EQ(ldtk_floor_count(dirt, {.ldtk = {.floors = {"dirt"}}}), 2);
    EXPECT_TRUE(
        refused(import_text(dirt, {.ldtk = {.walls = {"rock"}}}), "no layer or value \"rock\""));
}

TEST(Ldtk, EntitiesKeepTheirSizesAndFields) {
    const Import read = must(import_text(
        ldtk_with(ldtk_entity("Table", {0, 2}, R"(, "height": 24)" + ldtk_field("legs", "[3, 4]")) +
                  "," + ldtk_entity("PlayerStart", {1, 1}) + "," + ldtk_entity("Torch", {2, 0}) +
                  "," + ldtk_entity("Enemy", {3, 0}, R"(, "width": 24)"))));
    const Level& level = read.dungeon.levels.at(0);
    const Entity& table = *level.entities().find(level.entities().at({0, 0}).value());
    EXPECT_EQ(table.footprint(), (Rect{0, 0, 1, 3}));
    EXPECT_EQ(table.name, "Table");
    EXPECT_EQ(*table.props.find("legs"), Value(Value::List{3, 4}));
    EXPECT_EQ(level.details().start, (Tile{1, 1}));
    EXPECT_TRUE(level.entities().find(level.entities().at({3, 0}).value())->is_creature());
    EXPECT_TRUE(contains(said(read.warnings), "props.ldtk.entities: Torch"));
    EXPECT_TRUE(contains(said(read.warnings), "made 1x1: Enemy"));
}

TEST(Ldtk, DoorsKeysButtonsAndTeleportersWork) {
    const std::string locked = ldtk_entity("Player", {0, 0}) + "," + ldtk_entity("Exit", {4, 0}) +
                               "," +
                               ldtk_entity("Door", {2, 1}, ldtk_field("lockedWith", R"("Gold")"));
    const auto problems = [&](const std::string& more) {
        return must(check(must(import_text(ldtk_with(locked + more))).dungeon)).size();
    };
    EXPECT_GT(problems(""), 0U);
    EXPECT_EQ(problems("," + ldtk_entity("Item", {0, 2}, ldtk_field("type", R"("Gold")"))), 0U);

    const Level level =
        must(
            import_text(ldtk_with(
                locked + "," +
                ldtk_entity("Lever", {0, -1}, ldtk_field("targets", R"([{"entityIid": "Door"}])")) +
                "," +
                ldtk_entity("Teleporter", {1, 2}, ldtk_field("to", R"({"entityIid": "Exit"})")))))
            .dungeon.levels.at(0);
    EXPECT_EQ(*level.layout().door_at(east_of(1, 1)),
              (Door{.state = DoorState::locked, .key = "Gold"}));
    EXPECT_EQ(level.contents_at({0, 0}).button, Button{{east_of(1, 1)}});
    EXPECT_EQ(level.contents_at({1, 2}).link, (Link{LinkKind::teleporter, {4, 0}}));
}

TEST(Ldtk, DoorThatOneCanWalkRoundStaysAnEntityUnlessNamed) {
    const std::string text = ldtk_with(ldtk_entity("Door", {0, 1}));
    EXPECT_TRUE(must(import_text(text)).dungeon.levels[0].layout().doors().empty());
    EXPECT_EQ(must(import_text(text, {.ldtk = {.doors = {"door"}}}))
                  .dungeon.levels[0]
                  .layout()
                  .doors()
                  .size(),
              1U);
}

TEST(Ldtk, PlayersGetNothingOfAHiddenLayer) {
    const std::string shown =
        ldtk_with(ldtk_entity("Door", {2, 1}) + "," + ldtk_entity("Exit", {0, 0}) + "," +
                  ldtk_entity("Table", {1, 0}));
    const auto things_for_players = [](const std::string& text) {
        const Level level = must(player_version(must(import_text(text)).dungeon)).levels.at(0);
        return level.layout().doors().size() + level.details().exits().size() +
               level.entities().ids().size();
    };
    EXPECT_EQ(things_for_players(shown), 3U);
    EXPECT_EQ(things_for_players(replaced(shown, R"("entityInstances")",
                                          R"("visible": false, "entityInstances")")),
              0U);
}

TEST(Ldtk, LevelsComeFromEveryWorldAndFromTheirOwnFiles) {
    const std::string apart =
        R"({"pxWid": 40, "pxHei": 24, "layerInstances": null, "externalRelPath": "keep/hall.ldtkl"})";
    const std::string text = fmt::format(
        R"({{{}, "levels": [], "worlds": [{{"identifier": "Up", "levels": [{}]}}, {{"identifier": "Down", "levels": [{}]}}]}})",
        ldtk_definitions, ldtk_level(""), apart);
    const auto read = [&](const std::string& level) {
        return import_bytes(text, "maps/keep.ldtk", MemoryFiles({{"maps/keep/hall.ldtkl", level}}));
    };
    const Dungeon dungeon = must(read(ldtk_level(ldtk_ground()))).dungeon;
    EXPECT_EQ(dungeon.levels.at(0).details().name, "Up, Hall");
    EXPECT_EQ(dungeon.levels.at(1).details().name, "Down, Hall");
    EXPECT_EQ(dungeon.levels.at(1).layout().floor_count(), 13);
    EXPECT_TRUE(refused(read(ldtk_level(ldtk_layer(8, R"("seed": 1)"))),
                        "hall.ldtkl: /layerInstances/0/layerDefUid"));
    EXPECT_TRUE(
        refused(import_bytes(text, "keep.ldtk", MemoryFiles()), "level file keep/hall.ldtkl"));
    EXPECT_TRUE(refused(import_bytes(ldtk_project(apart + "," + apart), "keep.ldtk",
                                     MemoryFiles({{"keep/hall.ldtkl", ldtk_level("")}})),
                        "two levels name this file"));
}

TEST(Ldtk, OldFilesListOnlyPaintedCellsAndCountValuesFromZero) {
    std::string text =
        ldtk_project(ldtk_level(ldtk_layer(1, R"("intGrid": [{"coordId": 7, "v": 0}])")));
    text = replaced(replaced(text, R"("value": 1,)", ""), R"("value": 2,)", "");
    const Level level = must(import_text(text)).dungeon.levels.at(0);
    EXPECT_EQ(level.layout().floor_count(), 14);
    EXPECT_FALSE(level.layout().is_tile_valid({2, 1}));
}

TEST(Ldtk, TilesAreDrawnInOrderWithTheirFlipsAndShifts) {
    Image sheet = must(Image::make({19, 10}));
    for (const Tile pixel : sheet.box())
        sheet.at(pixel) = Color::rgb((pixel.x << 20) + (pixel.y << 12));
    struct Placed {
        Tile at;
        int source_x;
        int flips;
    };
    const std::vector<Placed> tiles{
        {{0, 0}, 1, 0}, {{0, 0}, 10, 1}, {{11, 3}, 1, 2}, {{16, 8}, 10, 3}, {{29, 15}, 1, 0}};
    Image expected = must(Image::make({40, 24}, Color::rgb(0x102030)));
    std::string listed;
    for (const auto& [at, source_x, flips] : tiles) {
        listed += fmt::format(R"({}{{"px": [{}, {}], "src": [{}, 1], "f": {}}})",
                              listed.empty() ? "" : ",", at.x, at.y, source_x, flips);
        for (const Tile pixel : Rect{0, 0, 8, 8}) {
            expected.at(at + pixel) = sheet.at({source_x + (flips % 2 == 1 ? 7 - pixel.x : pixel.x),
                                                1 + (flips >= 2 ? 7 - pixel.y : pixel.y)});
        }
    }
    const std::string text =
        replaced(ldtk_project(ldtk_level(ldtk_layer(
                     3, fmt::format(R"("__tilesetDefUid": 9, "gridTiles": [{}])", listed)))),
                 R"("pxWid")", R"("__bgColor": "#102030", "pxWid")");
    const Level level =
        must(import_bytes(text, "keep.ldtk",
                          MemoryFiles({{"art/stone.png", must(encode_picture(sheet))}})))
            .dungeon.levels.at(0);
    EXPECT_EQ(pixels_apart(must(draw_tiles(level, {.cell = 8})), expected, 0), 0);

    const Import bare = must(import_bytes(text, "keep.ldtk", MemoryFiles()));
    EXPECT_TRUE(contains(said(bare.warnings), "the picture art/stone.png"));
    EXPECT_TRUE(bare.dungeon.levels[0].art_layers().layers.empty());
}

TEST(Ldtk, GivesTheSameLevelHoweverItIsSaved) {
    const std::string clean = ldtk_with(ldtk_entity("Door", {2, 1}));
    std::string windows = "\xEF\xBB\xBF";
    for (const char byte : clean + "\n") windows += byte == '\n' ? " \t\r\n" : std::string(1, byte);
    EXPECT_EQ(must(write_dungeon(must(import_text(windows)).dungeon)),
              must(write_dungeon(must(import_text(clean)).dungeon)));
}

TEST(Ldtk, FaultsAndSizesAreRefusedWithTheirPlace) {
    EXPECT_TRUE(refused(import_text(replaced(ldtk_with(""), "1,0,2]", "1]")),
                        "/levels/0/layerInstances/1/intGridCsv: a layer of 5x3 cells needs 15"));
    EXPECT_TRUE(refused(import_text(ldtk_project("")), "no levels"));
    EXPECT_TRUE(
        refused(import_text(ldtk_project(replaced(ldtk_level(""), "40", "65544"))), "limit"));
    const std::string vast = replaced(replaced(ldtk_level(""), "40", "65536"), "24", "65536");
    EXPECT_TRUE(
        refused(import_text(ldtk_project(vast + "," + vast)), "/levels/1: the levels together"));
}

}  // namespace
}  // namespace edgewise
