#include <set>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/rng.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(Dir, NextGoesClockwiseAndStaysAtNone) {
    std::vector<Dir> order{first_dir};
    for (int i = 0; i < 5; ++i) order.push_back(next(order.back()));
    EXPECT_EQ(order,
              (std::vector{Dir::up, Dir::right, Dir::down, Dir::left, Dir::none, Dir::none}));
    EXPECT_EQ((Tile{2, 2} + Dir::up), (Tile{2, 1}));
}

TEST(Dir, ReadsItsOwnTextInAnyCase) {
    for (const Dir dir : all_dirs) EXPECT_EQ(parse_dir(to_string(dir)), dir);
    EXPECT_EQ(parse_dir("LeFt"), Dir::left);
    EXPECT_EQ(parse_dir("NONE"), Dir::none);
    EXPECT_EQ(parse_dir("north"), std::nullopt);
}

TEST(Dir, RandomGivesAllFourAndNeverNone) {
    Rng rng(1);
    std::set<Dir> drawn;
    for (int i = 0; i < 200; ++i) drawn.insert(random_dir(rng));
    EXPECT_EQ(drawn, std::set<Dir>(all_dirs.begin(), all_dirs.end()));
}

TEST(Edge, HasOneSpellingFromEitherSide) {
    for (const Dir dir : all_dirs) {
        const Tile tile{-1, 0};
        EXPECT_EQ(Edge::between(tile, tile + dir), Edge::between(tile + dir, tile));
        EXPECT_EQ(Edge::of(tile, dir).box(), Rect::spanning(tile, tile + dir));
    }
    EXPECT_EQ(Edge::between({0, 0}, {1, 1}), std::nullopt);
    EXPECT_EQ(Edge::between({0, 0}, {0, 0}), std::nullopt);
}

TEST(Rng, MatchesThePublishedSplitMix64Sequence) {
    Rng rng(1234567);
    EXPECT_EQ(rng.bits(), 6457827717110365317U);
    EXPECT_EQ(rng.bits(), 3203168211198807973U);
    EXPECT_EQ(Rng(rng.state()).bits(), 9817491932198370423U);
}

TEST(Rng, BetweenIsEvenOverItsWholeRange) {
    Rng rng(7);
    std::map<int, int> counts;
    for (int i = 0; i < 7000; ++i) ++counts[rng.between(-3, 3)];
    ASSERT_EQ(counts.size(), 7U);
    for (int value = -3; value <= 3; ++value) EXPECT_NEAR(counts[value], 1000, 120);
}

TEST(Rng, SeedsAreNumbersOrAnyText) {
    EXPECT_EQ(seed_from_text("42"), 42U);
    EXPECT_EQ(seed_from_text("18446744073709551615"), ~std::uint64_t{0});
    EXPECT_NE(seed_from_text("crypt"), seed_from_text("Crypt"));
    EXPECT_NE(Rng(1).fork("art").bits(), Rng(1).fork("rooms").bits());
}

TEST(TileMask, AgreesWithASetOfTiles) {
    Rng rng(3);
    TileMask mask;
    std::set<Tile> expected;
    Rect box;
    for (int i = 0; i < 60; ++i) {
        const Rect area{rng.between(-140, 140), rng.between(-20, 20), rng.between(1, 80),
                        rng.between(1, 4)};
        mask.insert(area);
        box = box.united(area);
        for (const Tile tile : area) expected.insert(tile);
    }
    EXPECT_EQ(mask.tiles(), std::vector<Tile>(expected.begin(), expected.end()));
    EXPECT_EQ(mask.size(), std::ssize(expected));
    EXPECT_EQ(mask.bounds(), box);

    TileMask rebuilt;
    std::int64_t area = 0;
    for (const Rect rect : mask.rects()) {
        rebuilt.insert(rect);
        area += rect.area();
    }
    EXPECT_TRUE(rebuilt == mask);
    EXPECT_EQ(area, mask.size());
    rebuilt.remove(mask);
    EXPECT_TRUE(rebuilt.empty());
}

TEST(Limits, AreNamedWhenPassed) {
    EXPECT_TRUE(limits::check_area({-4096, 0, 8192, 8192}));
    EXPECT_TRUE(refused(limits::check_area({0, 0, 8193, 1}), "8192"));
    EXPECT_TRUE(refused(limits::check_area({999'999, 0, 3, 1}), "1000000"));
    EXPECT_TRUE(refused(limits::check_area({std::numeric_limits<int>::max(), 0, 3, 1}), "1000000"));
    EXPECT_TRUE(refused(limits::check_footprint({65, 1}), "64x64"));
    EXPECT_TRUE(refused(limits::check_picture(16385, 1), "16384"));
}

TEST(Lines, KeepTheirNumbersWhateverTheEndings) {
    const auto lines = detail::split_lines("\xEF\xBB\xBF\r\none \r\n\ntwo\rthree\n\n");
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines[0].text, "one");
    EXPECT_EQ(lines[3].text, "three");
    EXPECT_EQ(lines[3].place(), "line 5");
}

}  // namespace
}  // namespace edgewise
