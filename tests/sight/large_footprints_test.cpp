// Large footprints are not tried pair by pair, and must get the answers that the pairs would give.
#include "edgewise/sight/cover.hpp"
#include "edgewise/sight/sight.hpp"
#include "support/oracles.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

/// Two of them have more pairs of tiles than are tried one by one.
Rect any_large_footprint(RandomMap& map) {
    const Size size{map.rng.between(4, 6), map.rng.between(5, 6)};
    return {map.area.x + map.rng.below(map.area.w - size.w + 1),
            map.area.y + map.rng.below(map.area.h - size.h + 1), size.w, size.h};
}

bool some_pair_sees(const SightOracle& oracle, Rect from, Rect to, Radius radius) {
    for (const Tile eye : from) {
        for (const Tile target : to) {
            const auto [dx, dy] = target - eye;
            if ((!radius || dx * dx + dy * dy <= *radius * *radius) && oracle.sees(eye, target))
                return true;
        }
    }
    return false;
}

/// The definition, from the cover that each tile has from each.
Cover cover_by_pairs(const Layout& layout, Rect attacker, Rect target) {
    Cover least = Cover::full;
    for (const Tile from : attacker) {
        bool all_clear = true;
        for (const Tile to : target.clipped(layout.bounds())) {
            const Cover one = cover(layout, Rect::at(from), Rect::at(to));
            all_clear = all_clear && one == Cover::none;
            if (one != Cover::full) least = Cover::half;
        }
        if (all_clear && least != Cover::full) return Cover::none;
    }
    return least;
}

TEST(LargeFootprints, SeeEachOtherExactlyWhenTwoOfTheirTilesDo) {
    std::array<int, 2> answers{};
    for (int seed = 0; seed < 40; ++seed) {
        RandomMap map(seed, {.size = {26, 24}, .mark_percent = 4 + seed % 4 * 8});
        const SightOracle oracle(map.model);
        for (int round = 0; round < 12; ++round) {
            const std::array ends{any_large_footprint(map), any_large_footprint(map)};
            const Radius radius = round % 2 == 0 ? Radius{} : map.rng.below(20);
            const bool sees = some_pair_sees(oracle, ends[0], ends[1], radius);
            ASSERT_EQ(has_line_of_sight(map.level.layout(), ends[0], ends[1], radius), sees)
                << "seed " << seed << " round " << round;
            ++answers[int{sees}];
        }
    }
    EXPECT_GT(std::ranges::min(answers), 100);
}

TEST(LargeFootprints, HaveTheCoverThatTheirTilesGive) {
    const std::array<Mark, 6> marks{MarkKind::wall,    MarkKind::window, MarkKind::low_wall,
                                    MarkKind::curtain, Door{},           Door{.see_through = true}};
    std::map<Cover, int> answers;
    for (int seed = 0; seed < 400; ++seed) {
        RandomMap map(seed, {.size = {16, 15}, .mark_percent = 30});
        // Most rounds are in one room with a few marks, where a single edge decides.
        Level level = map.level;
        if (seed % 4 != 0) {
            level = Level();
            must(level.add_room(map.area));
            for (int i = 0; i < 2 + seed % 9; ++i) {
                const Tile tile = map.any_floor();
                const Edge edge = Edge::of(tile, map.rng.pick(all_dirs));
                must(level.set_mark(edge, map.rng.pick(marks)));
            }
        }
        const std::array ends{any_large_footprint(map), any_large_footprint(map)};
        const Cover expected = cover_by_pairs(level.layout(), ends[0], ends[1]);
        ASSERT_EQ(cover(level.layout(), ends[0], ends[1]), expected) << "seed " << seed;
        ++answers[expected];
    }
    for (const Cover each : {Cover::none, Cover::half, Cover::full}) EXPECT_GT(answers[each], 10);
}

TEST(LargeFootprints, FarApartOnADiagonalAreCoveredOnlyByWhatLiesBetween) {
    Level level = open_room(600, 600);
    const Rect attacker{0, 0, 8, 8};
    const Rect target{590, 590, 8, 8};
    must(level.set_mark(east_of(320, 280), MarkKind::low_wall));
    EXPECT_EQ(cover(level.layout(), attacker, target), Cover::none);
    for (int y = 290; y < 310; ++y) must(level.set_mark(east_of(300, y), MarkKind::low_wall));
    EXPECT_EQ(cover(level.layout(), attacker, target), Cover::half);
    for (int y = 290; y < 310; ++y) must(level.set_mark(east_of(300, y), MarkKind::wall));
    EXPECT_EQ(cover(level.layout(), attacker, target), Cover::full);
}

}  // namespace
}  // namespace edgewise
