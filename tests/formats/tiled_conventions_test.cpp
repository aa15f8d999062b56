// Which tiles of a map made in Tiled are floor, and where its walls and doors lie.
#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/art_layers.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

class TiledConventions : public TiledFiles {
protected:
    /// Tile 2 is solid, 3 a locked door, 4 has a collision shape and 5 is lava.
    static std::string with_tiles(Size size, std::string_view body) {
        return tmx(size, replaced(std::string(tileset), "</tileset>", R"(
            <tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
            <tile id="2" type="Door"><properties><property name="locked" value="true"/>
                <property name="key" value="iron_key"/></properties></tile>
            <tile id="3"><objectgroup><object x="1" y="1" width="6" height="6"/></objectgroup></tile>
            <tile id="4"><properties><property name="ground" value="lava"/>
                <property name="solid" type="bool" value="false"/></properties></tile></tileset>)")
                             .append(body));
    }
    static std::string objects(std::string_view name, std::string_view body) {
        return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, body);
    }
    Level level_of(std::string_view text, const TiledOptions& options = {}) const {
        return must(load(text, options)).dungeon.levels.at(0);
    }
    /// For a map of one row: '.' for floor, '#' for void.
    std::string row_of(int width, std::string_view body, const TiledOptions& options = {}) const {
        const Level level = level_of(with_tiles({width, 1}, body), options);
        std::string row;
        for (int x = 0; x < width; ++x) row += level.layout().is_tile_valid({x, 0}) ? '.' : '#';
        return row;
    }
    static std::string drawing(std::string_view text) { return write_sketch(sketch(text).level); }
};

TEST_F(TiledConventions, FloorIsWhereThereIsATileAndNothingSolid) {
    const std::string ground = layer("Ground", {5, 1}, "1,2,4,5,0");
    EXPECT_EQ(row_of(5, ground), ".#..#");
    EXPECT_EQ(row_of(5, ground + layer("Walls 2", {5, 1}, "1,0,0,0,0", R"(visible="0")")), "##..#");
    EXPECT_EQ(row_of(5, ground + layer("Wallpaper", {5, 1}, "1,0,0,0,1")), ".#...");
    EXPECT_EQ(row_of(5, ground + R"(<group name="collision">)" + layer("a", {5, 1}, "0,0,1,0,0") +
                            "</group>"),
              ".##.#");
    EXPECT_EQ(row_of(5, layer("Walls", {5, 1}, "0,1,0,0,0")), ".#...");
    EXPECT_TRUE(contains(said(must(load(with_tiles({1, 1}, layer("a", {1, 1}, "1")))).warnings),
                         "what is solid"));
}

TEST_F(TiledConventions, OptionsReplaceTheDefaults) {
    const std::string layers =
        layer("Ground", {5, 1}, "1,2,4,5,0") + layer("Trees", {5, 1}, "1,0,0,0,1");
    EXPECT_EQ(row_of(5, layers, {.floor_layers = {"ground"}}), ".#..#");
    EXPECT_EQ(row_of(5, layers, {.solid_layers = {"TREES"}}), "##..#");
    EXPECT_EQ(row_of(5, layers, {.solid_properties = {"ground=lava"}}), "...#.");
    EXPECT_EQ(row_of(5, layers, {.solid_shapes = true}), ".##..");
    EXPECT_TRUE(refused(load(with_tiles({5, 1}, layers), {.solid_layers = {"Tres"}}),
                        R"(no layer "Tres"; it has "Ground", "Trees")"));
}

TEST_F(TiledConventions, ADoorTileGetsADoorAcrossTheWayThroughIt) {
    const Level level =
        level_of(with_tiles({5, 3}, layer("a", {5, 3}, "1,2,1,1,2, 1,3,1,1,2, 2,2,3,3,2")));
    EXPECT_EQ(write_sketch(level), drawing(R"(
        +-+ +-+-+
        |.| |. .|
        + +-+ + +
        |.L. . .|
        +-+-+L+L+
            |. .|
            +-+-+)"));
    EXPECT_EQ(level.layout().room_count(), 3);
    EXPECT_EQ(level.layout().door_at(east_of(0, 1))->key, "iron_key");
    EXPECT_EQ(level.layout().mark_at(east_of(0, 1))->props, (Props{{"painted", true}}));
}

TEST_F(TiledConventions, TileObjectsThatAreSolidOrDoorsStayInThePicture) {
    const Level level = level_of(with_tiles(
        {4, 1},
        layer("a", {4, 1}, "1,1,1,1") +
            objects("Things", R"(<object gid="3" x="8" y="8"/><object gid="2" x="24" y="8"/>)")));
    EXPECT_EQ(write_sketch(level), "+-+-+-+\n|.L. .|\n+-+-+-+\n");
    EXPECT_EQ(level.art_layers().layers.at(1).stamps.size(), 2U);
    EXPECT_EQ(level.entities().size(), 0);
    EXPECT_EQ(level.details().props, Props{});
}

TEST_F(TiledConventions, LinesAreThinWallsAndShapesAreSolid) {
    const std::string text = with_tiles(
        {4, 3}, layer("a", {4, 3}, "1,1,1,1, 1,1,1,1, 1,1,1,1") +
                    objects("Things", R"(<object type="gate" x="7" y="8" width="2" height="8">
                                 <properties><property name="secret" type="bool" value="true"/></properties></object>
                             <object class="window" x="24" y="8"><polyline points="0,0 8,0"/></object>)") +
                    objects("Collision",
                            R"(<object x="8.5" y="0"><polyline points="0,0 0,16 -8,16"/></object>
                                <object x="32" y="15" width="9" height="15" rotation="90"/>)"));
    EXPECT_EQ(write_sketch(level_of(text, {.door_classes = {"gate"}})), drawing(R"(
        +-+-+-+-+
        |.|. . .|
        + + + +w+
        |.S. . .|
        +-+ +-+-+
        |. .|
        +-+-+)"));
}

TEST_F(TiledConventions, ASlantedWallOrOutlineNeverLeaks) {
    Rng rng(7);
    for (int round = 0; round < 40; ++round) {
        const int top = rng.between(12, 116);
        const int bottom = rng.between(12, 116);
        const Level level = level_of(tmx(
            {16, 16},
            objects("Walls",
                    fmt::format(R"(<object x="0" y="0"><polyline points="{},0 {},128"/></object>)",
                                top, bottom))));
        EXPECT_EQ(level.layout().room_count(), 2);
        EXPECT_NE(level.layout().room_at({0, 8}), level.layout().room_at({15, 8}));
    }
    const Level round = level_of(tmx(
        {16, 16},
        objects("Solid", R"(<object x="16" y="16" width="96" height="96"><ellipse/></object>)")));
    for (const Tile tile : Rect{0, 0, 16, 16}) {
        EXPECT_EQ(round.layout().is_tile_valid(tile), std::hypot(tile.x - 7.5, tile.y - 7.5) > 6)
            << to_string(tile);
    }
}

TEST_F(TiledConventions, OtherObjectsBecomeEndsNotesEntitiesOrProps) {
    const Import read =
        must(load(with_tiles({4, 1}, layer("a", {4, 1}, "1,1,1,1") + objects("Things", R"(
        <object id="1" name="Start" x="3" y="3"><point/></object>
        <object id="2" type="exit" x="24" y="0" width="8" height="8"/>
        <object id="3" x="8" y="0" width="8" height="8"><text>Mind the gap</text></object>
        <object id="4" type="lever" x="20" y="4"><point/>
            <properties><property name="door" type="object" value="9"/></properties></object>
        <object id="5" type="trigger" x="4" y="0" width="8" height="4"/>)"))));
    const Level& level = read.dungeon.levels.at(0);
    EXPECT_EQ(level.details().start, (Tile{0, 0}));
    EXPECT_EQ(level.details().exit, (Tile{3, 0}));
    EXPECT_EQ(level.contents_at({1, 0}).note, "Mind the gap");
    EXPECT_EQ(level.entities().find(level.entities().at({2, 0}).value())->kind, "lever");
    EXPECT_TRUE(level.layout().doors().empty());
    const auto& kept = *level.details().props.find("tiled_objects")->get<Value::List>();
    ASSERT_EQ(kept.size(), 1U);
    EXPECT_EQ(kept[0].get<Props>()->find("points")->get<Value::List>()->at(2),
              Value(Value::List{1.5, 0.5}));
    EXPECT_TRUE(contains(said(read.warnings), "props.tiled_objects: object 5"));
}

}  // namespace
}  // namespace edgewise
