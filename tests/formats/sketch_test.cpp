#include "edgewise/gen/generate.hpp"
#include "edgewise/store/files.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

constexpr std::string_view every_symbol = R"(+-+-+-+-+-+-+
|< aD>/ML&S"|
+B+x+o+w+=+~+
|$>3<9|.|.|.|
+^+v+-+-+-+-+
|.|.|
+-+-+
)";

struct Drawn {
    std::string text;
    std::string warnings;
};

Drawn drawn_from(const Dungeon& dungeon) {
    const ScratchFolder folder;
    const Export done = must(export_file(dungeon, folder / "a.txt"));
    return {must(read_file(folder / "a.txt")), said(done.warnings)};
}

TEST(SketchFile, WhatIsTypedIsWrittenBackWithNothingToSay) {
    const Import read = must(import_text(every_symbol));
    EXPECT_EQ(said(read.warnings), "");
    EXPECT_EQ(drawn_from(read.dungeon).text, every_symbol);
    EXPECT_EQ(drawn_from(read.dungeon).warnings, "");
}

TEST(SketchFile, IsReadAsPeopleTypeIt) {
    for (const char* text :
         {"\xEF\xBB\xBF+-+-+\r\n|.D.|\r\n+-+-+", "\n\t+-+-+  \n\t|.D.|\t\n\t+-+-+\n\n",
          "    +---+\n    |.D.|\n    +---+\n", "+-+-+-+\n|.D.|#|\n+-+-+-+\n"}) {
        EXPECT_EQ(drawn_from(must(import_text(text)).dungeon).text, "+-+-+\n|.D.|\n+-+-+\n")
            << text;
    }
}

TEST(SketchFile, SaysWhatItHadToAssume) {
    EXPECT_EQ(said(must(import_text("+-+ +\n|. .\n+-+-+")).warnings),
              "gaps in the outer wall were closed: line 1, column 4 and 1 more\n");
    EXPECT_TRUE(contains(said(must(import_text("+-+\n|%|\n+-+")).warnings),
                         "plain floor: line 2, column 2"));
}

TEST(SketchFile, NamesThePlaceAndCauseOfBadInput) {
    EXPECT_TRUE(
        refused(import_text("+-+\n|?|\n+-+"), "line 2, column 2: '?' is not a symbol for a tile"));
    EXPECT_TRUE(
        refused(import_text("+-+\n|.|\n +-+"),
                "line 3, column 2: '+' is not a symbol for an edge; is the line out of step"));
    EXPECT_TRUE(refused(import_text("+-+\n|·|\n+-+"), "plain ASCII"));
    EXPECT_TRUE(refused(import_text("+-+\n|.|"), "line 2: the sketch is cut off"));
    EXPECT_TRUE(refused(import_text("+-+\n| |\n+-+"), "no floor"));
    EXPECT_TRUE(refused(import_text("+" + std::string(20000, '-') + "\n|.\n+"), "limit of 8192"));
}

TEST(SketchFile, KeepsTheWaysOfAGeneratedLevelAndNamesTheRest) {
    const Dungeon dungeon = must(generate({.seed = 3, .locks = 1}));
    const Drawn drawn = drawn_from(dungeon);
    const Layout& before = dungeon.levels[0].layout();
    const Layout after = must(import_text(drawn.text)).dungeon.levels.at(0).layout();
    for (const Tile tile : before.bounds()) {
        const Tile moved = tile - before.bounds().corner();
        ASSERT_EQ(after.is_tile_valid(moved), before.is_tile_valid(tile));
        for (const Dir dir : all_dirs) {
            ASSERT_EQ(after.is_passable(moved, dir, DoorPolicy::all),
                      before.is_passable(tile, dir, DoorPolicy::all));
        }
    }
    for (const char* loss : {"such as a key", "entities kept only", "items, links", "rooms lost"}) {
        EXPECT_TRUE(contains(drawn.warnings, loss));
    }
}

}  // namespace
}  // namespace edgewise
