// What a Tiled map says through its properties: sides, directions, classes and lists.
#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

Level fault(std::string_view name) {
    return must(import_file(source_folder() / "tests/faults" / name)).dungeon.levels.at(0);
}

class TiledRules : public TiledFiles {
protected:
    /// A map whose tile n + 1 is described by `tiles[n]`.
    static std::string map_with(Size size, const std::vector<std::string>& tiles,
                                std::string_view body) {
        std::string facts;
        for (std::size_t id = 0; id < tiles.size(); ++id)
            facts += fmt::format("<tile id=\"{}\">{}</tile>", id, tiles[id]);
        return tmx(size,
                   replaced(std::string(tileset), "</tileset>", facts + "</tileset>").append(body));
    }
    static std::string property(std::string_view name, std::string_view value) {
        return fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    static std::string properties(std::string_view all) {
        return fmt::format("<properties>{}</properties>", all);
    }
    Level level_of(std::string_view text, const TiledOptions& options = {}) const {
        return must(load(text, options)).dungeon.levels.at(0);
    }
};

TEST_F(TiledRules, ASolidSideIsAWall) {
    const Level level = fault("side-collision.tmx");
    EXPECT_TRUE(level.layout().is_wall(east_of(0, 0)));
    EXPECT_TRUE(level.layout().is_passable({1, 0}, Dir::right));

    const std::string own = map_with({1, 2}, {"", properties(property("Fence-Top", "true"))},
                                     layer("a", {1, 2}, "1,2"));
    EXPECT_FALSE(level_of(own).layout().is_wall(south_of(0, 0)));
    EXPECT_TRUE(level_of(own, {.solid_properties = {"fence"}}).layout().is_wall(south_of(0, 0)));
}

TEST_F(TiledRules, AShapeAlongOneSideIsAWallThatTurnsWithItsTile) {
    const std::vector<std::string> tiles{
        "", R"(<objectgroup><object x="0" y="0" width="2" height="8"/></objectgroup>)"};
    const std::map<std::uint32_t, Dir> side_by_flips{
        {0, Dir::left}, {0x80000000, Dir::right}, {0x20000000, Dir::up}, {0x60000000, Dir::down}};
    for (const auto& [flips, side] : side_by_flips) {
        const std::string text = map_with(
            {3, 3}, tiles, layer("a", {3, 3}, fmt::format("1,1,1,1,{},1,1,1,1", flips + 2)));
        EXPECT_EQ(level_of(text, {.solid_shapes = true}).layout().marked_edges(),
                  std::vector{Edge::of({1, 1}, side)});
        EXPECT_TRUE(level_of(text).layout().marked_edges().empty());
    }
}

TEST_F(TiledRules, ListsOfDirectionsAllowExactlyTheStepsThatTheyName) {
    Rng rng(18);
    const auto some_sides = [&] {
        std::string text(to_string(random_dir(rng)));
        for (int more = 0; more < 3; ++more)
            text += fmt::format(", {}", to_string(random_dir(rng)));
        return text;
    };
    for (int round = 0; round < 20; ++round) {
        std::vector<std::string> enters, exits, tiles;
        for (int id = 0; id < 8; ++id) {
            enters.push_back(some_sides());
            exits.push_back(id % 2 == 0 ? some_sides() : "");
            tiles.push_back(properties(property("in", enters[id]) + property("out", exits[id])));
        }
        const Rect box{0, 0, 4, 2};
        const Level level =
            level_of(map_with(box.size(), tiles, layer("a", box.size(), "1,2,3,4,5,6,7,8")),
                     {.enter_property = "in", .exit_property = "out"});
        for (const Tile tile : box) {
            for (const Dir dir : all_dirs) {
                if (!box.contains(tile + dir)) continue;
                const std::string& out = exits[box.index_of(tile)];
                const bool allowed =
                    (out.empty() || contains(out, to_string(dir))) &&
                    contains(enters[box.index_of(tile + dir)], to_string(opposite(dir)));
                EXPECT_EQ(level.layout().is_passable(tile, dir), allowed)
                    << round << to_string(tile) << to_string(dir);
            }
        }
    }
}

TEST_F(TiledRules, ALedgeIsLeftByItsExitAndEnteredByTheRest) {
    const std::string ledge =
        R"(<objectgroup name="Collisions"><object x="8" y="0" width="8" height="8">)" +
        properties(property("exit_from", "right")) + "</object></objectgroup>";
    const Level level = level_of(map_with({3, 1}, {}, layer("a", {3, 1}, "1,1,1") + ledge));
    EXPECT_TRUE(level.layout().is_passable({0, 0}, Dir::right) &&
                level.layout().is_passable({1, 0}, Dir::right));
    EXPECT_FALSE(level.layout().is_passable({1, 0}, Dir::left) ||
                 level.layout().is_passable({2, 0}, Dir::left));
    EXPECT_FALSE(level.layout().blocks_sight(east_of(1, 0)));
}

TEST_F(TiledRules, TheTopmostListsCount) {
    const std::vector tiles{std::string(), properties(property("enter_from", "")),
                            properties(property("enter_from", "left, right"))};
    const std::string water = layer("a", {3, 1}, "1,2,2");
    const Level level = level_of(map_with({3, 1}, tiles, water + layer("b", {3, 1}, "0,3,0")));
    EXPECT_TRUE(level.layout().is_passable({0, 0}, Dir::right));
    EXPECT_FALSE(level.layout().is_tile_valid({2, 0}));
}

TEST_F(TiledRules, ClassesTakeTheirDefaultsFromTheProject) {
    EXPECT_FALSE(fault("class-default.tmx").layout().is_tile_valid({1, 0}));

    write("game.tiled-project", R"({"propertyTypes": [
        {"name": "Stats", "type": "class", "members": [{"name": "hp", "type": "int", "value": 5}, {"name": "speed", "type": "int", "value": 1}]},
        {"name": "Orc", "type": "class", "members": [{"name": "angry", "type": "bool", "value": true}, {"name": "loot", "type": "string", "value": "axe"},
            {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 9}}]}]})");
    const std::string text =
        tmx({1, 1}, R"(<objectgroup><object type="Orc" x="4" y="4"><point/><properties>
        <property name="angry" type="bool" value="false"/>
        <property name="pet" type="class" propertytype="Stats"><properties><property name="speed" type="int" value="3"/></properties></property>
        </properties></object></objectgroup>)");
    std::filesystem::create_directory(folder / "maps");
    const Level level = must(import_file(write("maps/cave.tmx", text))).dungeon.levels.at(0);
    EXPECT_EQ(level.entities().find(EntityId{1})->props,
              (Props{{"angry", false},
                     {"loot", "axe"},
                     {"stats", Props{{"hp", 9}, {"speed", 1}}},
                     {"pet", Props{{"hp", 5}, {"speed", 3}}}}));
}

TEST_F(TiledRules, AMissingProjectIsNamedIfAPropertyIsOfAClass) {
    const std::string text = tmx({1, 1}, R"(<objectgroup><object x="4" y="4"><properties>
        <property name="pet" type="class" propertytype="Stats"/></properties></object></objectgroup>)");
    EXPECT_TRUE(contains(said(must(load(text)).warnings), "no Tiled project lies near the map"));
}

TEST_F(TiledRules, WallsThatMayBeOnlyArtAreNamed) {
    const std::string both =
        tmx({1, 1}, R"(<objectgroup name="Walls"/><objectgroup name="Collision"/>)");
    EXPECT_TRUE(contains(said(must(load(both)).warnings), R"(name the solid layers: "Walls")"));
    EXPECT_FALSE(
        contains(said(must(load(both, {.solid_layers = {"Collision"}})).warnings), "only art"));
}

TEST_F(TiledRules, ABadProjectIsAWarningUnlessItWasNamed) {
    const std::string project = write("game.tiled-project", R"({"propertyTypes": 3})").string();
    EXPECT_TRUE(
        contains(said(must(load(tmx({1, 1}, ""))).warnings), "game.tiled-project: /propertyTypes"));
    EXPECT_TRUE(
        refused(load(tmx({1, 1}, ""), {.project = project}), "/propertyTypes: expected a list"));

    write(
        "game.tiled-project",
        R"({"propertyTypes": [{"name": "A", "members": [{"name": "a", "propertyType": "A", "value": {}}]}]})");
    EXPECT_TRUE(refused(load(tmx({1, 1}, "", R"(class="A")")), "holds itself"));
}

TEST_F(TiledRules, ListsKeepTheirItemsAndTheirTypes) {
    EXPECT_EQ(*fault("list-property.tmx").entities().find(EntityId{1})->props.find("loot"),
              Value(Value::List{"rope", 3}));

    const Level level = level_of(
        R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [],
        "properties": [{"name": "loot", "type": "list", "value": [{"type": "float", "value": 2},
            {"type": "class", "value": {"tags": [{"type": "bool", "value": true}]}}]}]})");
    EXPECT_EQ(*level.details().props.find("loot"),
              Value(Value::List{2.0, Props{{"tags", Value::List{true}}}}));
}

TEST_F(TiledRules, TheBuiltInTileSetNeedsNoFileAndGivesNoFloor) {
    EXPECT_EQ(fault("automap.tmx").layout().floor_count(), 1);
    const Import read =
        must(load(tmx({2, 1}, std::string(tileset) +
                                  R"(<tileset firstgid="9" source="qrc:/automap-tiles.tsx"/>)" +
                                  layer("a", {2, 1}, "1,10"))));
    EXPECT_EQ(read.dungeon.levels[0].layout().floor_tiles(), (std::vector{Tile{0, 0}}));
    EXPECT_TRUE(contains(said(read.warnings), "AutoMap Rules"));
}

TEST_F(TiledRules, ACapsuleHasRoundEnds) {
    const Level level = level_of(tmx(
        {12, 6},
        R"(<objectgroup name="Walls"><object x="0" y="0" width="96" height="48"><capsule/></object></objectgroup>)"));
    EXPECT_EQ(level.layout().floor_tiles(), (std::vector<Tile>{{0, 0}, {11, 0}, {0, 5}, {11, 5}}));
}

}  // namespace
}  // namespace edgewise
