// Reading Tiled's files: encodings, other files that a map names, and bad input.
#include <fmt/core.h>

#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/store/detail/base64.hpp"
#include "edgewise/store/native.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

class TiledReading : public TiledFiles {
protected:
    static std::string with_data(std::string_view attributes, std::string_view data) {
        return tmx(
            {3, 2},
            fmt::format("{}\n<layer name=\"a\" width=\"3\" height=\"2\"><data {}>{}</data></layer>",
                        tileset, attributes, data));
    }
    static std::string packed(std::string_view method, std::string_view data) {
        return with_data(fmt::format(R"(encoding="base64" compression="{}")", method), data);
    }
    static std::string tmj(std::string_view fields) {
        return fmt::format(R"({{"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{{"firstgid": 1, "name": "sheet", "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}}],
            "layers": [{{"type": "tilelayer", "name": "a", "width": 3, "height": 2, {}}}]}})",
                           fields);
    }
    Level level_of(std::string_view text) const { return must(load(text)).dungeon.levels.at(0); }

    const std::string csv = "1,2,0,2147483651,1610612740,268435464";
    const std::string zlib = "eJxjZGBgYGKAAGYGhgYWBoYEDgYGAQAHLAED";
    const std::string zstd = "KLUv/SAYwQAAAQAAAAIAAAAAAAAAAwAAgAQAAGAIAAAQ";
};

TEST_F(TiledReading, EveryEncodingGivesTheSameCells) {
    const ArtPatch expected{{0, 0, 3, 2},
                            {{0},
                             {1},
                             {},
                             {.sprite = 2, .mirror_x = true},
                             {.sprite = 3, .swap_xy = true, .mirror_y = true},
                             {7}}};
    for (const std::string& text : {
             with_data(R"(encoding="csv")", csv),
             with_data("", R"(<tile gid="1"/><tile gid="2"/><tile/><tile gid="2147483651"/>
                              <tile gid="1610612740"/><tile gid="268435464"/>)"),
             with_data(R"(encoding="base64")", "\n   AQAAAAIAAAAAAAAAAwAAgAQAAGAIAAAQ\n  "),
             packed("zlib", zlib),
             packed("gzip", "H4sIAAAAAAACA2NkYGBgYoAAZgaGBhYGhgQOBgYBAAhKmjwYAAAA"),
             packed("zstd", zstd),
             tmj(fmt::format(R"("data": [{}])", csv)),
             tmj(fmt::format(R"("encoding": "base64", "compression": "zstd", "data": "{}")", zstd)),
             "\xEF\xBB\xBF" +
                 with_data(R"(encoding="csv")", "\r\n" + replaced(csv, "0,", "0, \r\n")),
         }) {
        EXPECT_EQ(level_of(text).art_layers().layers.at(0).patches, std::vector{expected}) << text;
    }
}

TEST_F(TiledReading, FarChunksKeepTheirPlaceAndCostNothingBetween) {
    const Level level =
        level_of(tmx({1, 1}, std::string(tileset) + R"(<layer name="a"><data encoding="csv">
        <chunk x="4000" y="4000" width="2" height="1">0,3</chunk>
        <chunk x="-4000" y="-4000" width="2" height="1">1,2</chunk></data></layer>)",
                     R"(infinite="1")"));
    EXPECT_EQ(level.layout().floor_count(), 3);
    const std::vector<ArtPatch> expected{{{-4000, -4000, 2, 1}, {{0}, {1}}},
                                         {{4001, 4000, 1, 1}, {{2}}}};
    EXPECT_EQ(level.art_layers().layers.at(0).patches, expected);
}

TEST_F(TiledReading, PathsCountFromTheFileThatHoldsThem) {
    write("sets/a.tsj",
          R"({"name": "json", "tilewidth": 8, "tileheight": 8, "image": "../sheet.png"})");
    write(
        "sets/b.tsx",
        R"(<tileset name="xml" tilewidth="16" tileheight="16"><image source="..\sheet.png"/></tileset>)");
    write("things/chest.tx", R"(<template><tileset firstgid="5" source="../sets/b.tsx"/>
        <object type="chest" name="old" gid="6" width="8" height="8">
        <properties><property name="gold" type="int" value="1"/><property name="lid" value="oak"/></properties>
        </object></template>)");
    const auto map = write(
        "maps/map.tmx",
        tmx({2, 1},
            R"(<tileset firstgid="1" source="../sets/a.tsj"/>)" + layer("a", {2, 1}, "1,1") +
                R"(<objectgroup><object id="1" template="../things/chest.tx" name="new" x="8" y="8">
        <properties><property name="gold" type="int" value="9"/></properties></object></objectgroup>)"));
    const Level level = must(import_file(map)).dungeon.levels.at(0);
    const Entity expected{.at = {1, 0},
                          .kind = "chest",
                          .name = "new",
                          .blocking = false,
                          .sheet = "xml",
                          .sprite = 1,
                          .props = {{"gold", 9}, {"lid", "oak"}}};
    EXPECT_EQ(*level.entities().find(level.entities().ids().at(0)), expected);
    EXPECT_EQ(*level.assets().find("json")->bytes, read("sheet.png"));
}

TEST_F(TiledReading, KeepsPropertiesWithTheirTypes) {
    const Level level =
        level_of(tmx({1, 1}, R"(<properties><property name="a" type="bool" value="true"/>
        <property name="b" type="float" value="2"/><property name="c">two
lines &amp; more</property><property name="d" type="class"><properties>
        <property name="e" type="int" value="-3"/></properties></property></properties>)"));
    const Props expected{
        {"a", true}, {"b", 2.0}, {"c", "two\nlines & more"}, {"d", Props{{"e", -3}}}};
    EXPECT_EQ(level.details().props, expected);
}

TEST_F(TiledReading, TakesEmbeddedPicturesAndTheJsonOfOldVersions) {
    const std::string embedded =
        fmt::format(R"(<image format="png"><data encoding="base64">{}</data></image>)",
                    detail::to_base64(read("sheet.png")));
    const Level level =
        level_of(replaced(with_data("", csv), R"(<image source="sheet.png"/>)", embedded));
    EXPECT_EQ(*level.assets().find("sheet")->bytes, read("sheet.png"));
    const std::string old = replaced(tmj(R"("data": [1, 2, 1, 1, 2, 1])"), R"("image")",
                                     R"("tileproperties": {"1": {"solid": "true"}}, "image")");
    EXPECT_EQ(level_of(old).layout().room_count(), 2);
}

TEST_F(TiledReading, CutsTilesOutOfPicturesFitsThemToTheGridAndShowsTheFirstFrame) {
    const Level level =
        level_of(tmx({2, 1}, R"(<tileset firstgid="1" name="parts" tilerendersize="grid">
        <tile id="0"><image source="sheet.png"/><animation><frame tileid="5"/><frame tileid="0"/></animation></tile>
        <tile id="5" x="3" y="4" width="20" height="10"><image source="sheet.png"/></tile></tileset>)" +
                                 layer("a", {2, 1}, "0,1")));
    const ArtStamp stamp = level.art_layers().layers.at(0).stamps.at(0);
    EXPECT_EQ(stamp, (ArtStamp{stamp.cell, {1, 0}, {2, 1}}));
    const Image part = must(decode_picture(
        *level.assets().find(level.art_layers().sheets.at(stamp.cell.sheet).asset)->bytes));
    EXPECT_EQ(part.size(), (Size{20, 10}));
    EXPECT_EQ(part.at({0, 0}), must(decode_picture(read("sheet.png"))).at({3, 4}));
}

TEST_F(TiledReading, NamesWhatIsMissing) {
    EXPECT_TRUE(refused(load(tmx({1, 1}, R"(<tileset firstgid="1" source="gone.tsx"/>)")),
                        "line 3: the tile set " + (folder / "gone.tsx").string()));
    EXPECT_TRUE(
        refused(load(tmx({1, 1}, R"(<objectgroup><object template="gone.tx"/></objectgroup>)")),
                "gone.tx: cannot read"));
    write("bad.tsx", "<tileset\ntilewidth=\"wide\"><image source=\"sheet.png\"/></tileset>");
    EXPECT_TRUE(refused(load(tmx({1, 1}, R"(<tileset firstgid="1" source="bad.tsx"/>)")),
                        R"(bad.tsx: line 1: expected a number for "tilewidth", found "wide")"));

    // The rules need no picture.
    const Import bare = must(load(replaced(with_data("", csv), "sheet.png", "gone.png")));
    EXPECT_TRUE(contains(said(bare.warnings), "gone.png: cannot read"));
    EXPECT_EQ(bare.dungeon.levels[0].layout().floor_count(), 5);
    EXPECT_EQ(bare.dungeon.levels[0].art_layers(), ArtLayers{});
    EXPECT_TRUE(contains(said(must(load(with_data("", "1,2,3,4,5,9"))).warnings),
                         R"(blank: tile 8 of "sheet")"));
}

TEST_F(TiledReading, RefusesOtherKindsOfMapByName) {
    for (const char* kind : {"isometric", "staggered", "hexagonal"}) {
        EXPECT_TRUE(refused(load(replaced(tmx({1, 1}, ""), "orthogonal", kind)),
                            fmt::format("this map is {}", kind)));
    }
    EXPECT_TRUE(refused(load(tileset), "a Tiled tile set, not a map"));
}

TEST_F(TiledReading, NamesThePlaceAndCauseOfDamage) {
    EXPECT_TRUE(refused(load(with_data("", "1,2,3")),
                        "line 4: the data holds 3 tiles, but its layer has 6"));
    EXPECT_TRUE(refused(load(with_data("", "1,2,x")), "line 4: \"x\", after 2 tiles"));
    EXPECT_TRUE(refused(load(packed("zlib", zlib.substr(0, 24))), "zlib data is damaged"));
    EXPECT_TRUE(refused(load(packed("zstd", zlib)), "zstd data is damaged"));
    EXPECT_TRUE(refused(load(packed("lzma", zlib)), "\"lzma\" is none of"));
    EXPECT_TRUE(refused(load(with_data("", csv).substr(0, 200)), "cut off"));
    EXPECT_TRUE(refused(load(replaced(with_data("", csv), "</layer>", "</lair>")),
                        "line 4: not valid XML"));
    EXPECT_TRUE(
        refused(load(tmx({1, 1}, layer("a", {1, 1}, "4"))), "tile 4 belongs to no tile set"));
    EXPECT_TRUE(
        refused(load(tmj(R"("data": [1, -2])")), "/layers/0/data/1: -2 is not a tile number"));
    EXPECT_TRUE(refused(load(tmj(R"("data": [1])")), "/layers/0: the data holds 1 tiles"));
}

TEST_F(TiledReading, NothingExpandsPastTheLimits) {
    EXPECT_TRUE(
        refused(load(packed("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")),
                "more than the 6 tiles"));
    EXPECT_TRUE(refused(
        load(
            packed("zstd", "KLUv/aAAABAATAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAA==")),
        "more than the 6 tiles"));
    EXPECT_TRUE(refused(load(tmx({9000, 1}, "")), "limit of 8192"));
    // Their data is never looked at.
    const std::string vast = layer("a", {8192, 8192}, "x");
    EXPECT_TRUE(refused(load(tmx({8192, 8192}, vast + vast)), "the layers together span more"));
    std::string groups;
    for (int depth = 0; depth < 100; ++depth) groups = fmt::format("<group>{}</group>", groups);
    EXPECT_TRUE(refused(load(tmx({1, 1}, groups)), "nested deeper"));
    EXPECT_TRUE(refused(load(tmx({1, 1}, R"(<objectgroup><object x="1e12"/></objectgroup>)")),
                        "coordinate limit"));
}

TEST_F(TiledReading, AnyOneWrongNumberGivesALevelThatSavesOrAnError) {
    const std::string text =
        tmx({3, 2},
            R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8" margin="0" spacing="0">
        <tileoffset x="1" y="1"/><image source="sheet.png"/></tileset>)" +
                layer("a", {3, 2}, csv, R"(offsetx="1" opacity="1")") +
                R"(<imagelayer offsety="2"><image source="sheet.png"/></imagelayer><objectgroup>
        <object id="1" gid="2" x="3" y="9" width="8" height="8" rotation="90"/>
        <object id="2" type="door" x="8" y="0" width="8" height="8"/></objectgroup>)");
    int tried = 0;
    for (std::size_t at = text.find("<map"); (at = text.find("=\"", at)) != std::string::npos;) {
        at += 2;
        const std::size_t length = text.find('"', at) - at;
        if (std::isdigit(text[at]) == 0) continue;
        for (const char* wrong :
             {"0", "-1", "0.0000001", "2147483647", "-2147483648", "1e300", "nan", ""}) {
            const Result<Import> read = load(std::string(text).replace(at, length, wrong));
            EXPECT_TRUE(!read || write_dungeon(read->dungeon).and_then(parse_dungeon))
                << at << wrong;
            ++tried;
        }
    }
    EXPECT_GT(tried, 200);
}

}  // namespace
}  // namespace edgewise
