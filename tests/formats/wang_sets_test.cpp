// Each test paints a tile set's picture afresh, so that every sprite shows the colours that its
// file declares. What is then drawn for a level is compared with what lies round each tile.
#include <regex>

#include <fmt/format.h>

#include "edgewise/codecs/biome_file.hpp"
#include "edgewise/codecs/picture.hpp"
#include "edgewise/codecs/tiles.hpp"
#include "edgewise/formats/tileset.hpp"
#include "edgewise/store/files.hpp"
#include "support/memory_files.hpp"
#include "tiled_support.hpp"

namespace edgewise {
namespace {

/// Clockwise from the top, as in a wangid.
constexpr std::array<Tile, 8> wang_ways{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr int wang_cell = 6;
constexpr std::uint8_t painted_blue = 77;

/// Each quarter of a sprite shows all eight colours, as red. The four middle pixels are green too.
MemoryFiles painted_tileset(std::string text) {
    text = std::regex_replace(text, std::regex(R"re((tilewidth|tileheight)="\d+")re"), R"($1="6")");
    text = std::regex_replace(text, std::regex(R"re( (margin|spacing)="\d+")re"), "");
    text = std::regex_replace(text, std::regex(R"re(<image [^>]*>)re"),
                              R"(<image source="painted.png"/>)");
    const std::string first_set = text.substr(0, text.find("</wangset>"));
    Image sheet = must(Image::make({wang_cell * 256, wang_cell}));
    const std::regex member(R"re(tileid="(\d+)" wangid="([\d,]+)")re");
    for (std::sregex_iterator found(first_set.begin(), first_set.end(), member), end; found != end;
         ++found) {
        for (const Tile pixel : Rect{0, 0, wang_cell, wang_cell}) {
            const auto place =
                std::ranges::find(wang_ways, Tile{pixel.x % 3 - 1, pixel.y % 3 - 1}) -
                wang_ways.begin();
            const auto colour =
                static_cast<std::uint8_t>(place < 8 ? found->str(2)[2 * place] - '0' : 0);
            sheet.at(pixel + Tile{wang_cell * std::stoi(found->str(1)), 0}) = {
                colour, Rect{2, 2, 2, 2}.contains(pixel), painted_blue, 255};
        }
    }
    return MemoryFiles({{"set.tsx", text}, {"painted.png", must(encode_picture(sheet))}});
}

/// A set with a tile for each pattern of the colour 1 that `has` accepts.
std::string tileset_of(std::string_view type, const std::function<bool(int)>& has,
                       std::string_view more = "") {
    std::string members;
    for (int pattern = 0; pattern < 256; ++pattern) {
        const int unused = type == "corner" ? 0b01010101 : type == "edge" ? 0b10101010 : 0;
        if ((pattern & unused) != 0 || !has(pattern)) continue;
        std::vector<int> colours;
        colours.reserve(8);
        for (int place = 0; place < 8; ++place)
            colours.push_back((unused >> place & 1) != 0 ? 0 : 2 - (pattern >> place & 1));
        members += fmt::format("<wangtile tileid=\"{}\" wangid=\"{}\"/>\n", pattern,
                               fmt::join(colours, ","));
    }
    return fmt::format(
        R"(<tileset name="t" tilewidth="6" tileheight="6"><image source="painted.png"/>{}
        <wangsets><wangset name="Set" type="{}"><wangcolor name="Moss"/><wangcolor name="Clay tiles"/>
        {}</wangset></wangsets></tileset>)",
        more, type, members);
}

std::string whole_set(std::string_view type) {
    return tileset_of(type, [](int) { return true; });
}

Biome biome_from(const std::string& tileset, const TerrainRoles& roles) {
    const Biome made = must(biome_from_tileset(painted_tileset(tileset), "set.tsx", roles)).biome;
    return must(read_biome(MemoryFiles(must(write_biome(made, "out"))), "out/biome.json"));
}

/// All 512 patterns of three tiles by three, each in a block of four by four.
struct Neighbourhoods {
    static constexpr Rect box{-40, -40, 32 * 4, 16 * 4};
    TileMask tiles;

    Neighbourhoods() {
        for (int pattern = 0; pattern < 512; ++pattern) {
            for (int bit = 0; bit < 9; ++bit) {
                if ((pattern >> bit & 1) != 0)
                    tiles.insert(box.corner() +
                                 Tile{pattern % 32 * 4 + bit % 3, pattern / 32 * 4 + bit / 3});
            }
        }
    }
};

/// Checks the quarter of a tile that lies `towards` one of its corners.
testing::AssertionResult shows_its_neighbours(const Image& picture, Tile tile, Tile towards,
                                              std::string_view type, int colour,
                                              const std::function<bool(Tile)>& has) {
    const Tile half{int{towards.x > 0}, int{towards.y > 0}};
    const Tile middle = (tile - Neighbourhoods::box.corner()) * wang_cell + half * 3 + Tile{1, 1};
    const bool by_corners = type == "corner";
    const auto expected = [&](Tile way) {
        if (by_corners) return has(tile + half - Tile{int{way.x < 0}, int{way.y < 0}});
        return has(tile + way) && has(tile + Tile{way.x, 0}) && has(tile + Tile{0, way.y});
    };
    const auto counts = [&](Tile way) {
        return type == "mixed" || by_corners == (way.x != 0 && way.y != 0);
    };
    const bool is_drawn =
        by_corners
            ? std::ranges::any_of(wang_ways, [&](Tile way) { return counts(way) && expected(way); })
            : has(tile);
    if (!is_drawn) return testing::AssertionSuccess();
    for (const Tile way : wang_ways) {
        const Color shown = picture.at(middle + way);
        const bool at_middle_of_sprite = way == (by_corners ? towards : towards * -1);
        if (shown.b != painted_blue || (shown.g == 1) != at_middle_of_sprite ||
            (counts(way) && (shown.r == colour) != expected(way)))
            return testing::AssertionFailure()
                   << type << " at " << to_string(tile) << " is wrong to its " << to_string(way);
    }
    return testing::AssertionSuccess();
}

void expect_every_neighbourhood(const std::string& tileset, std::string_view type,
                                const std::string& name, int colour) {
    const Neighbourhoods all;
    const TileOptions options{.cell = wang_cell, .view = all.box};
    Level carved;
    must(carved.add_room(all.tiles.rects()));
    Level pillared;
    must(pillared.add_room(all.box.grown(2)));
    Level flooded = pillared;
    for (const Rect tiles : all.tiles.rects()) {
        must(pillared.erase(tiles));
        must(flooded.set_ground("water", tiles));
    }
    for (const auto& [level, roles] : {std::pair{&carved, TerrainRoles{.floor = name}},
                                       {&pillared, {.rock = name}},
                                       {&flooded, {.grounds = {{"water", name}}}}}) {
        const Biome biome = biome_from(tileset, roles);
        EXPECT_TRUE(missing_pieces(biome.autotiles).empty());
        const Image picture = must(draw_tiles(*level, biome, options));
        for (const Tile tile : all.box) {
            for (const Tile towards : {Tile{-1, -1}, Tile{1, -1}, Tile{-1, 1}, Tile{1, 1}}) {
                ASSERT_TRUE(
                    shows_its_neighbours(picture, tile, towards, type, colour,
                                         [&](Tile each) { return all.tiles.contains(each); }));
            }
        }
    }
}

TEST(WangSets, EveryNeighbourhoodGetsThePieceWithItsColours) {
    for (const char* type : {"corner", "edge", "mixed"})
        expect_every_neighbourhood(whole_set(type), type, "Moss", 1);
}

TEST(WangSets, TilesAreTurnedWhereTheirSetAllowsIt) {
    for (const char* type : {"corner", "edge", "mixed"}) {
        const auto is_least_of_its_turns = [](int pattern) {
            return std::ranges::all_of(std::array{2, 4, 6}, [&](int by) {
                return std::rotl(static_cast<std::uint8_t>(pattern), by) >= pattern;
            });
        };
        expect_every_neighbourhood(
            tileset_of(type, is_least_of_its_turns, R"(<transformations rotate="1"/>)"), type,
            "Moss", 1);
        const Biome mirrored = biome_from(
            tileset_of(type, is_least_of_its_turns, R"(<transformations hflip="1"/>)"), {});
        EXPECT_FALSE(missing_pieces(mirrored.autotiles).empty());
        for (const Autotile::Piece& piece : mirrored.autotiles.floor->pieces)
            EXPECT_FALSE(piece.flip.swap_xy || piece.flip.mirror_y);
    }
}

TEST(WangSets, TwoOuterCornersStandInForAMissingDiagonal) {
    const Biome biome =
        biome_from(tileset_of("corner", [](int pattern) { return pattern != 0b10001000; }), {});
    EXPECT_EQ(missing_pieces(biome.autotiles).at(0).name, "diagonal (se nw)");
    Level level = open_room(1, 1);
    must(level.add_room({1, 1, 1, 1}));
    const Image picture =
        must(draw_tiles(level, biome, {.cell = wang_cell, .view = Rect{0, 0, 2, 2}}));
    for (const Tile way : {Tile{-1, -1}, Tile{1, 1}}) {
        const Tile middle = way.x < 0 ? Tile{4, 4} : Tile{7, 7};
        for (int corner = 1; corner < 8; corner += 2)
            EXPECT_EQ(picture.at(middle + wang_ways[corner]).r == 1, wang_ways[corner] == way);
    }
}

TEST(WangSets, WallsGetTheirEndsCornersAndJoins) {
    for (const char* type : {"edge", "mixed"}) {
        const Biome biome = biome_from(whole_set(type), {.walls = "Moss"});
        for (int arms = 1; arms < 16; ++arms) {
            Level level = open_room(4, 4);
            const std::array edges{east_of(1, 1), south_of(2, 1), east_of(1, 2), south_of(1, 1)};
            for (int arm = 0; arm < 4; ++arm) {
                if ((arms >> arm & 1) != 0) must(level.set_mark(edges[arm], MarkKind::wall));
            }
            const Image picture =
                must(draw_tiles(level, biome, {.cell = wang_cell, .view = Rect{0, 0, 4, 4}}));
            const Tile middle{2 * wang_cell + 1, 2 * wang_cell + 1};
            EXPECT_EQ(picture.at(middle - Tile{1, 1}).g, 1);
            for (int arm = 0; arm < 4; ++arm)
                EXPECT_EQ(picture.at(middle + wang_ways[2 * arm]).r == 1, (arms >> arm & 1) != 0)
                    << arms;
        }
    }
}

TEST(WangSets, GroundHasNoShoreAlongAWallAndDoesNotReachThroughIt) {
    Level level = open_room(2, 2);
    must(level.add_room({2, 0, 2, 2}));
    must(level.set_ground("water", {0, 0, 2, 2}));
    Biome biome = biome_from(whole_set("corner"), {.grounds = {{"water", "Moss"}}});
    biome.shadow = transparent;
    const Image picture = must(draw_tiles(level, biome, {.cell = 48, .view = Rect{0, 0, 4, 2}}));
    for (const Tile pixel : {Tile{4, 4}, Tile{20, 20}, Tile{76, 28}, Tile{76, 44}})
        EXPECT_EQ(picture.at(pixel), (Color{1, picture.at(pixel).g, painted_blue}));
    EXPECT_NE(picture.at({112, 28}).b, painted_blue);
}

TEST(WangSets, TilesRoundTheCornerOfAWallAgreeOnItsPiece) {
    const Biome biome =
        biome_from(whole_set("corner"), {.floor = "Clay tiles", .grounds = {{"water", "Moss"}}});
    const std::array floor{Tile{1, 0}, Tile{0, 1}, Tile{1, 1}};
    for (int wet = 1; wet < 8; ++wet) {
        Level level = open_room(2, 2);
        must(level.erase({0, 0, 1, 1}));
        for (int i = 0; i < 3; ++i)
            must(level.set_ground((wet >> i & 1) != 0 ? "water" : "", Rect::at(floor[i])));
        const Image picture =
            must(draw_tiles(level, biome, {.cell = wang_cell, .view = Rect{0, 0, 2, 2}}));
        for (const Tile quarter : floor) {
            for (int i = 0; i < 3; ++i)
                EXPECT_EQ(picture.at(Tile{3, 3} + quarter * 3 + floor[i] * 2).r == 1,
                          (wet >> i & 1) != 0)
                    << wet;
        }
    }
}

TEST(WangSets, AMissingPieceIsNamedAndTheMostLikeItIsDrawn) {
    constexpr int inner_corner = 0b11111101;
    const Biome biome =
        biome_from(tileset_of("mixed", [](int pattern) { return pattern != inner_corner; }), {});
    const std::vector<MissingPiece> missing = missing_pieces(biome.autotiles);
    ASSERT_EQ(missing.size(), 1U);
    EXPECT_EQ(missing[0].name, "inner corner (n e se s sw w nw)");
    EXPECT_EQ(missing[0].picture, (std::array<std::string, 3>{"##.", "###", "###"}));
    EXPECT_TRUE(contains(biome_warnings(biome).at(0), "\"floor\" lacks the piece inner corner"));

    Level level = open_room(3, 3);
    must(level.erase({2, 0, 1, 1}));
    const Image picture =
        must(draw_tiles(level, biome, {.cell = wang_cell, .view = Rect{1, 1, 1, 1}}));
    for (int side = 0; side < 8; side += 2)
        EXPECT_EQ(picture.at(Tile{1, 1} + wang_ways[side]).r, 1);
}

TEST(WangSets, ATilesProbabilityIsHowOftenItIsChosen) {
    const std::string tileset = replaced(
        tileset_of(
            "edge", [](int) { return true; },
            R"(<tile id="200" probability="0.25"/><tile id="202" probability="0"/>)"),
        "</wangset>",
        R"(<wangtile tileid="200" wangid="1,3,1,0,1,0,1,0"/><wangtile tileid="202" wangid="1,4,1,0,1,0,1,0"/><wangcolor/><wangcolor/></wangset>)");
    const Image picture = must(draw_tiles(open_room(102, 102), biome_from(tileset, {}),
                                          {.cell = wang_cell, .view = Rect{1, 1, 100, 100}}));
    std::map<int, int> counts;
    for (const Tile tile : Rect{0, 0, 100, 100})
        ++counts[picture.at(tile * wang_cell + Tile{2, 0}).r];
    EXPECT_NEAR(counts[3], 2000, 150);
    EXPECT_EQ(counts[4], 0);
}

TEST(WangSets, FogTellsNothingOfAnUnseenRoomAndPutsNoRockAcrossAWay) {
    Level alone = open_room(4, 3);
    TileMask seen;
    seen.insert({0, 0, 4, 3});
    alone.set_visible("party", seen);
    Level with_more = alone;
    must(with_more.add_room({5, 0, 4, 3}));
    Level going_on = alone;
    must(going_on.paint(0, {4, 0, 5, 3}));
    TileOptions options{.cell = wang_cell, .view = Rect{0, 0, 9, 3}};
    options.scene.fog = "party";
    for (const char* type : {"corner", "mixed"}) {
        const Biome biome = biome_from(whole_set(type), {.floor = "Moss"});
        EXPECT_EQ(must(draw_tiles(with_more, biome, options)),
                  must(draw_tiles(alone, biome, options)));
        const Tile east_side{4 * wang_cell - 1, wang_cell};
        EXPECT_EQ(must(draw_tiles(alone, biome, options)).at(east_side).r, 2);
        EXPECT_EQ(must(draw_tiles(going_on, biome, options)).at(east_side).r, 1);
    }
}

TEST(WangSets, AFaultIsNamedWithItsPlace) {
    const auto read = [](const std::string& text, const TerrainRoles& roles = {}) {
        const MemoryFiles files(
            {{"set.tsx", text}, {"painted.png", must(painted_tileset("").read("painted.png"))}});
        return biome_from_tileset(files, "set.tsx", roles);
    };
    const std::string good = whole_set("corner");
    const auto with = [&](std::string_view from, std::string_view to) {
        return read(replaced(good, from, to));
    };
    EXPECT_TRUE(
        refused(read(good, {.floor = "Lava"}),
                R"(set.tsx: no terrain is called "Lava"; there are "Set/Moss", "Set/Clay tiles")"));
    EXPECT_TRUE(refused(read(good, {.walls = "Moss"}), "is a corner set"));
    EXPECT_TRUE(
        refused(with("0,2,0,2,0,2,0,2", "0,2,0,2"), "line 3: a \"wangid\" is eight numbers"));
    EXPECT_TRUE(refused(with("0,2,0,2,0,2,0,2", "0,2,0,2,0,2,0,3"), "colours from 0 to 2, not 3"));
    EXPECT_TRUE(refused(with("0,2,0,2,0,2,0,2", "0x20202020"), "before Tiled 1.5"));
    EXPECT_TRUE(refused(with("tileid=\"2\"", "tileid=\"900\""),
                        "has tile 900, which its tile set has no picture for"));
    EXPECT_TRUE(refused(with("painted.png", "lost.png"), "the picture lost.png"));
    EXPECT_TRUE(refused(with("\"corner\"", "\"hex\""), "corner, edge or mixed"));
    EXPECT_TRUE(refused(read("<tileset/>"), "there is no Wang set"));
    std::string many;
    for (int tile = 0; tile < 4096; ++tile)
        many += R"(<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>)";
    EXPECT_TRUE(refused(with("</wangset>", many + "</wangset>"), "past the limit of 4096"));
    EXPECT_TRUE(refused(with("</wangset>", many + many + many + many + "</wangset>"),
                        "at most 16384 tiles"));
}

using RealWangSets = RealFiles;

TEST_F(RealWangSets, TheBlobAndTheDesertGetEveryNeighbourhoodRight) {
    expect_every_neighbourhood(must(read_file(files("wang", ".tsx").at(0))), "mixed", "Blob/Yellow",
                               1);
    // It has no diagonals of its own, so two tiles are added that the picture is painted for.
    const std::string desert = replaced(
        must(read_file(files("wang", ".tsx")[0].parent_path() /
                       "../tiled/tiled-examples/desert.tsx")),
        "</wangset>",
        R"(<wangtile tileid="90" wangid="0,4,0,1,0,4,0,1"/><wangtile tileid="91" wangid="0,1,0,4,0,1,0,4"/></wangset>)");
    expect_every_neighbourhood(desert, "corner", "Dirt", 4);
}

TEST(WangSets, TheExampleIsWholeAndTheSameAsJsonOrWithWindowsLineEnds) {
    const ScratchFolder folder;
    std::filesystem::copy(source_folder() / "examples/tiles", folder.path());
    const auto written = [&](std::string_view name) {
        const Biome biome = must(biome_from_tileset(disk(), folder / name)).biome;
        EXPECT_TRUE(biome.autotiles.rock && biome.autotiles.walls &&
                    biome.autotiles.grounds.contains("water"));
        EXPECT_TRUE(missing_pieces(biome.autotiles).empty());
        EXPECT_EQ(biome.tile_set.grounds.size(), 3U) << "the plain sand, without the lone rock";
        EXPECT_EQ(std::ranges::count(biome.autotiles.rock->pieces, 0, &Autotile::Piece::places), 1);
        return must(write_biome(biome, "out"))[0].bytes;
    };
    const std::string plain = written("cave.tsx");
    if (has_tiled()) {
        save_with_tiled(folder / "cave.tsx", folder / "cave.tsj");
        EXPECT_EQ(written("cave.tsj"), plain);
    }
    must(write_file(folder / "cave.tsx",
                    "\xEF\xBB\xBF" + std::regex_replace(must(read_file(folder / "cave.tsx")),
                                                        std::regex("\n"), "\r\n")));
    EXPECT_EQ(written("cave.tsx"), plain);
}

}  // namespace
}  // namespace edgewise
