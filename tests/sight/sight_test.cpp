#include "edgewise/sight/sight.hpp"

#include "edgewise/map/doors.hpp"
#include "support/oracles.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

std::vector<Tile> view(const Level& level, Tile from, Radius radius = {}) {
    TileMask seen;
    Viewer().look(level.layout(), from, radius, seen);
    return seen.tiles();
}

void check_random_maps(int seeds, RandomMap::Options options, int longest) {
    Viewer viewer;
    TileMask seen;
    for (int seed = 0; seed < seeds; ++seed) {
        RandomMap map(seed, options);
        for (int round = 0; round < 10; ++round) {
            const SightOracle oracle(map.model);
            const Rect from = Rect::at(map.any_tile(), round % 5 == 0 ? Size{2, 3} : Size{});
            const Radius radius = round == 1 ? Radius{} : map.rng.below(longest + 1);
            viewer.look(map.level.layout(), from, radius, seen);
            ASSERT_EQ(seen.tiles(), oracle.view(from, radius))
                << "seed " << seed << " round " << round;
            for (const Tile to : map.area) {
                ASSERT_EQ(has_line_of_sight(map.level.layout(), from, Rect::at(to), radius),
                          seen.contains(to));
            }
            map.edit();
        }
    }
}

TEST(SightOracle, NearInClutter) {
    check_random_maps(80, {.size = {20, 20}, .mark_percent = 14}, 20);
}

TEST(SightOracle, NearInTheOpen) {
    check_random_maps(30, {.size = {34, 34}, .mark_percent = 3}, 18);
}

TEST(SightOracle, Far) {
    check_random_maps(8, {.size = {150, 30}, .mark_percent = 1}, 120);
    check_random_maps(8, {.size = {60, 70}, .mark_percent = 2}, 50);
}

TEST(SightOracle, SlopesStayExactAcrossTheLargestLevel) {
    for (const Size size : {Size{8192, 9}, Size{9, 8192}}) {
        Level level = open_room(size.w, size.h);
        Rng rng(1);
        for (int i = 0; i < 12; ++i) {
            const Tile tile{rng.below(size.w), rng.below(size.h)};
            must(level.set_mark(Edge::of(tile, size.w > size.h ? Dir::down : Dir::right),
                                MarkKind::wall));
        }
        const Tile eye{size.w > size.h ? 0 : 4, size.w > size.h ? 4 : 0};
        TileMask seen;
        Viewer().look(level.layout(), eye, {}, seen);
        for (int i = 0; i < 3000; ++i) {
            const Tile to{rng.below(size.w), rng.below(size.h)};
            ASSERT_EQ(seen.contains(to), has_line_of_sight(level.layout(), eye, to))
                << to_string(to);
        }
    }
}

TEST(Sight, IsSymmetricAndOneRuleOnEveryThreeByThree) {
    Level level = open_room(3, 3);
    const Rect room{0, 0, 3, 3};
    Viewer viewer;
    TileMask by_table;
    TileMask by_scan;
    for (unsigned walls = 0; walls < 4096; ++walls) {
        for (int i = 0; i < 12; ++i) {
            const Edge edge = i < 6 ? east_of(i % 2, i / 2) : south_of(i % 3, i / 3 - 2);
            must(((walls >> i) & 1) != 0 ? level.set_mark(edge, MarkKind::wall)
                                         : level.clear_mark(edge));
        }
        for (const Tile a : room) {
            viewer.look(level.layout(), a, 3, by_table);
            viewer.look(level.layout(), a, {}, by_scan);
            ASSERT_TRUE(by_table == by_scan) << walls;
            for (const Tile b : room)
                ASSERT_EQ(by_table.contains(b), has_line_of_sight(level.layout(), b, a)) << walls;
        }
    }
}

TEST(Sight, AWallIsSeenFromBothSides) {
    const Level level = sketch("+-+-+-+\n|. .|.|\n+-+-+-+").level;
    EXPECT_EQ(view(level, {0, 0}), (std::vector<Tile>{{0, 0}, {1, 0}}));
    EXPECT_EQ(view(level, {2, 0}), (std::vector<Tile>{{2, 0}}));
    for (const Tile eye : {Tile{0, 0}, Tile{2, 0}}) {
        TileMask seen;
        Viewer().look(level.layout(), eye, {}, seen);
        EXPECT_EQ(std::ranges::count(edges_seen(level.layout(), seen), east_of(1, 0)), 1);
    }
}

TEST(Sight, DoesNotLeakAtAJointInAnyRotation) {
    std::array<Tile, 4> ring{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (int turn = 0; turn < 4; ++turn, std::ranges::rotate(ring, ring.begin() + 1)) {
        Level level = open_room(2, 2);
        for (int i = 0; i < 3; ++i)
            must(level.set_mark(*Edge::between(ring[i], ring[i + 1]), MarkKind::wall));
        const std::vector expected{std::min(ring[0], ring[3]), std::max(ring[0], ring[3])};
        EXPECT_EQ(view(level, ring[0]), expected);
        EXPECT_EQ(view(level, ring[0], 5), expected);
    }
}

TEST(Sight, FromADoorwayTheFlanksAreUnseen) {
    const Level level = sketch(R"(
        +-+-+-+
        |. . .|
        +-+/+-+
          |.|
          +-+
    )")
                            .level;
    EXPECT_EQ(view(level, {1, 1}), (std::vector<Tile>{{1, 0}, {1, 1}}));
    EXPECT_TRUE(view(level, {0, 1}).empty());
    EXPECT_TRUE(view(level, {1, 1}, -1).empty());
}

TEST(Sight, ALargeEntityIsSeenThroughAnyOfItsTiles) {
    Level level = sketch(R"(
        +-+-+-+-+
        |. .|. .|
        +-+-+ + +
        |. . . .|
        +-+-+-+-+
    )")
                      .level;
    const EntityId ogre = must(level.add_entity({.at = {2, 0}, .size = {2, 2}}));
    must(level.add_entity({.at = {0, 0}}));
    TileMask seen;
    Viewer().look(level.layout(), Tile{0, 1}, 2, seen);
    EXPECT_EQ(entities_seen(level, seen), std::vector{ogre});
}

TEST(Fog, EachFactionRemembersWhatItSaw) {
    Level level = sketch("+-+-+-+\n|./.DM|\n+-+-+-+").level;
    must(level.add_entity({.faction = "party"}));
    Viewer viewer;
    const auto party_sees = [&](Tile tile) {
        viewer.update_fog(level, "party");
        return level.fog("party").at(tile);
    };
    EXPECT_EQ(party_sees({1, 0}), Visibility::visible);
    EXPECT_EQ(party_sees({2, 0}), Visibility::unseen);
    must(close_door(level, east_of(0, 0)));
    EXPECT_EQ(party_sees({1, 0}), Visibility::remembered);
    EXPECT_EQ(level.fog("monsters").at({0, 0}), Visibility::unseen);
}

}  // namespace
}  // namespace edgewise
