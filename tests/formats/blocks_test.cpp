#include "edgewise/store/native.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

constexpr std::string_view two_cellars =
    "#######\n"
    "#..#..#\n"
    "#..+..#\n"
    "#######\n";

constexpr std::string_view rogue_rooms =
    "-----\n"
    "|.@.|    ----\n"
    "|...+##k#+.>|\n"
    "-----    ----\n";

Import read_blocks(std::string_view text, std::vector<std::string> legend = {}) {
    Import read = must(import_text(text, {.block_text = {std::move(legend)}}));
    EXPECT_EQ(read.format, "blocks");
    return read;
}

Level block_level(std::string_view text, std::vector<std::string> legend = {}) {
    return read_blocks(text, std::move(legend)).dungeon.levels.at(0);
}

/// From (0,0), with ',' for a hallway.
std::string floor_picture(const Level& level) {
    const Rect box = level.layout().bounds().united(Rect::at({}));
    std::string picture;
    for (const Tile tile : box) {
        const std::optional<RoomId> room = level.layout().room_at(tile);
        const bool is_hallway = room && level.room_details(*room).hallway;
        picture += room ? ".,"[int{is_hallway}] : ' ';
        if (tile.x == box.right() - 1) picture.erase(picture.find_last_not_of(' ') + 1) += '\n';
    }
    return picture;
}

TEST(BlockMaps, HashIsRockAndPlusADoor) {
    const Import read = read_blocks(two_cellars);
    const Layout& layout = read.dungeon.levels.at(0).layout();
    EXPECT_EQ(layout.floor_count(), 9);
    EXPECT_EQ(layout.room_count(), 2);
    EXPECT_EQ(layout.doors(), std::vector{east_of(2, 2)});
    EXPECT_FALSE(layout.is_passable({2, 2}, Dir::right));
    EXPECT_TRUE(layout.is_passable({3, 2}, Dir::right));
    EXPECT_EQ(said(read.warnings), "");
}

TEST(BlockMaps, HashIsACorridorWhereRoomsHaveWalls) {
    const Import read = read_blocks(rogue_rooms);
    const Level& level = read.dungeon.levels.at(0);
    EXPECT_EQ(floor_picture(level), "\n ...\n ...,,,,,,..\n");
    EXPECT_EQ(level.layout().doors(), (std::vector{east_of(3, 2), east_of(9, 2)}));
    EXPECT_EQ(level.details().start, (Tile{2, 1}));
    EXPECT_EQ(level.details().exit, (Tile{11, 2}));
    EXPECT_EQ(*level.contents_at({7, 2}).props.find("label"), Value("k"));
    EXPECT_TRUE(contains(said(read.warnings), "'k' at line 3, column 8"));
}

TEST(BlockMaps, HashIsACorridorWhereRoomsHaveOnlyBlanksRoundThem) {
    const Level level = block_level(
        "...    ...\n"
        "...    ...\n"
        "...####...\n"
        "...    ...\n");
    EXPECT_EQ(floor_picture(level), "...    ...\n...    ...\n...,,,,...\n...    ...\n");
    EXPECT_TRUE(level.layout().is_passable({2, 2}, Dir::right));
}

TEST(BlockMaps, PlusIsACornerWhereTheWallTurns) {
    const Level level = block_level(
        "+-------+\n"
        "|.......|\n"
        "|..+-+..+##\n"
        "|..+-+..|\n"
        "+------#+\n");
    EXPECT_EQ(floor_picture(level), "\n .......\n ..   ..,,,\n ..   ..\n       ,\n");
    EXPECT_EQ(level.layout().doors(), std::vector{east_of(7, 2)});
}

TEST(BlockMaps, WallThatLiesAcrossAnotherIsAnOpenDoor) {
    const Level level = block_level(
        "-----\n"
        "|...|\n"
        "|...-#\n"
        "|...|\n"
        "--|--\n"
        "  #\n");
    ASSERT_EQ(level.layout().doors(), (std::vector{east_of(3, 2), south_of(2, 3)}));
    EXPECT_TRUE(level.layout().is_passable({3, 2}, Dir::right));
}

TEST(BlockMaps, DoubleDoorsLieOnOneLine) {
    const Level level = block_level("######\n#....#\n##++##\n#....#\n######\n");
    EXPECT_EQ(level.layout().doors(), (std::vector{south_of(2, 1), south_of(3, 1)}));
}

TEST(BlockMaps, RaggedRowsEndInRock) {
    EXPECT_EQ(floor_picture(block_level("########\n#......#\n#..\n#....#\n  ###\n")),
              "\n ......\n ..\n ....\n");
}

TEST(BlockMaps, BlanksAreFloorInAMazeButNotBetweenWalls) {
    EXPECT_EQ(floor_picture(block_level("# #####\n#   # #\n### # #\n#\n#######\n")),
              " .\n ... .\n   . .\n ......\n");
    EXPECT_EQ(floor_picture(block_level("#######\n#.....#\n#.###.#\n#.# #.#\n#.###.#\n#######\n")),
              "\n .....\n .   .\n .   .\n .   .\n");
    EXPECT_EQ(floor_picture(block_level("  #####\n###   #\n#. $ @#\n#######\n")),
              "\n   ...\n .....\n");
}

TEST(BlockMaps, SymbolsMayBeSpacedOutOrDrawnWithBoxes) {
    const auto expected = write_dungeon(read_blocks(two_cellars).dungeon);
    for (const std::string_view text :
         {"# # # # # # #\n# . . # . . #\n# . . + . . #\n# # # # # # #\n",
          "┌──┬──┐\n│··│··│\n│··+··│\n└──┴──┘\n"}) {
        EXPECT_EQ(write_dungeon(read_blocks(text).dungeon).value(), expected.value()) << text;
    }
}

TEST(BlockMaps, GiveTheSameLevelHoweverTheyAreSaved) {
    for (const std::string_view clean : {two_cellars, rogue_rooms}) {
        const auto with_endings = [&](std::string_view ending) {
            std::string text;
            for (const char byte : clean)
                text += byte == '\n' ? ending : std::string_view(&byte, 1);
            return text;
        };
        const std::string plain(clean);
        for (const std::string& text :
             {with_endings("\r\n"), with_endings("\r"), with_endings("  \t\n"),
              with_endings("\u00A0\n"), "\xEF\xBB\xBF" + plain, "\n \n" + plain + "\n\n",
              plain.substr(0, plain.size() - 1),
              "Level 1: the cellar.\n\n" + plain + "Hp: 12(12)\n"}) {
            EXPECT_EQ(must(write_dungeon(read_blocks(text).dungeon)),
                      must(write_dungeon(read_blocks(clean).dungeon)))
                << text;
        }
    }
}

TEST(BlockMaps, TextOutsideTheMapIsLeftOutAndNamed) {
    const Import read = read_blocks("The cellar\n#####\n#...#  damp\n#####\n");
    EXPECT_EQ(read.dungeon.levels.at(0).layout().floor_count(), 3);
    EXPECT_EQ(said(read.warnings), "text outside the map was left out: line 1 and 1 more\n");
}

TEST(BlockMaps, LegendGivesOtherSymbols) {
    const Level level = block_level(
        "1111111\n1S0=0g1\n10$1kE1\n1111111\n",
        {"rock=1", "floor=0", "Secret_Door==", "start=S", "exit=E", "monster=gk", "item=$"});
    EXPECT_EQ(floor_picture(level), "\n .....\n .. ..\n");
    EXPECT_TRUE(level.layout().door_at(east_of(2, 1))->secret);
    EXPECT_EQ(level.details().start, (Tile{1, 1}));
    EXPECT_EQ(level.details().exit, (Tile{5, 2}));
    EXPECT_EQ(level.entities().ids().size(), 2U);
    EXPECT_EQ(level.contents_at({2, 2}).items.at(0).id, "$");
    EXPECT_EQ(floor_picture(block_level("....\n.##.\n....\n", {"rock=.", "floor=#"})), "\n ..\n");
}

TEST(BlockMaps, RockMayBeAnySymbolThatRunsRoundTheMapOrNone) {
    const Import read = read_blocks("XXXXX\nX.X.X\nX...X\nXXXXX\n");
    EXPECT_EQ(floor_picture(read.dungeon.levels.at(0)), "\n . .\n ...\n");
    EXPECT_TRUE(contains(said(read.warnings), "'X' runs round the map"));
    EXPECT_EQ(floor_picture(block_level("....\n.  .\n....\n")), "....\n.  .\n....\n");
}

TEST(BlockMaps, FaultsAreNamed) {
    EXPECT_TRUE(refused(import_text("####\n#\t.#\n####\n"), "line 2, column 2: a tab"));
    EXPECT_TRUE(refused(import_text("####\n#.\xE9#\n####\n"), "line 2: this is not UTF-8"));
    EXPECT_TRUE(refused(import_text("####\n####\n"), "has no floor"));
    EXPECT_TRUE(refused(import_text(two_cellars, {.block_text = {{"X=rock"}}}), "MEANING=SYMBOLS"));
    EXPECT_TRUE(refused(import_text(two_cellars, {.block_text = {{"rock=X", "door=X"}}}),
                        "'X' has another"));
    EXPECT_TRUE(refused(import_text("###\n#.#\n" + std::string(8193, '#')), "limit"));
    std::string tall;
    for (int row = 0; row < 8193; ++row) tall += "#.#\n";
    EXPECT_TRUE(refused(import_text(tall), "line 8193"));
}

TEST(BlockMaps, AreNotTakenForSketchesOrProse) {
    EXPECT_EQ(must(import_text("+-+-+-+\n|. . #|\n+-+-+-+\n")).format, "sketch");
    EXPECT_TRUE(refused(import_text("|. .|\n+ + +\n|. .|\n+-+-+\n"), "any known format"));
    EXPECT_TRUE(
        refused(import_text("# Notes\n-----\n\nThe cellar is damp. Bring a torch.\n-----\n"),
                "any known format"));
}

TEST(BlockMaps, PlusThatLeadsNowhereIsAJointWhereCornersArePlus) {
    const Level level = block_level("+--+--+\n|.....|\n|.....|\n+-----+\n");
    EXPECT_EQ(level.layout().floor_count(), 10);
    EXPECT_EQ(level.layout().doors(), std::vector<Edge>{});
}

TEST(BlockMaps, SInAWallIsASecretDoor) {
    const Level level = block_level("-------\n|..|..|\n|..S.S|\n|..|..|\n-------\n");
    ASSERT_EQ(level.layout().doors().size(), 1U);
    EXPECT_TRUE(level.layout().door_at(level.layout().doors()[0])->secret);
    EXPECT_EQ(*level.contents_at({5, 2}).props.find("label"), Value("S"));
}

TEST(BlockMaps, AreKnownByTheirRimOrElseAskForALegend) {
    EXPECT_EQ(block_level("########\n#______#\n#______#\n#______#\n#______#\n#______#\n"
                          "#______#\n########\n")
                  .layout()
                  .floor_count(),
              36);
    EXPECT_TRUE(refused(import_text("0110\n1001\n"), "give a legend"));
}

TEST(BlockMaps, MayHaveCommasBetweenTheirSymbols) {
    const std::vector<std::string> legend{"rock=1", "floor=0"};
    EXPECT_EQ(floor_picture(block_level("1,1,1,1\n1,0,0,1\n1,1,1,1\n", legend)), "\n ..\n");
}

}  // namespace
}  // namespace edgewise
