#include <numbers>
#include <thread>

#include "edgewise/map/doors.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

class Paths : public testing::Test {
protected:
    std::optional<double> length(const Level& level, Tile from, Tile to,
                                 const MoveRules& rules = {}) {
        return finder.find(level, from, to, path, rules) ? std::optional{path.cost} : std::nullopt;
    }
    std::optional<double> steps(const Level& level, Tile from, Tile to, MoveRules rules = {}) {
        rules.moves = Moves::four;
        return length(level, from, to, rules);
    }

    Pathfinder finder;
    Path path;
};

TEST_F(Paths, GoRoundAThinWallAndCutNoCorner) {
    Level level = open_room(2, 2);
    EXPECT_EQ(length(level, {0, 0}, {1, 1}), std::numbers::sqrt2);
    must(level.set_mark(east_of(0, 0), MarkKind::wall));
    EXPECT_EQ(steps(level, {0, 0}, {1, 0}), 3);
    EXPECT_EQ(steps(level, {1, 0}, {0, 0}), 3);
    EXPECT_EQ(length(level, {0, 0}, {1, 1}), 2);
    must(level.set_mark(south_of(0, 0), MarkKind::wall));
    EXPECT_EQ(length(level, {0, 0}, {1, 1}), std::nullopt);
}

TEST_F(Paths, AOneWayDoorHoldsUnderEveryPolicyAndInFields) {
    const Level level = sketch("+-+-+\n|.>.|\n+-+-+").level;
    EXPECT_EQ(steps(level, {0, 0}, {1, 0}), 1);
    EXPECT_EQ(steps(level, {1, 0}, {0, 0}, {.doors = DoorPolicy::all}), std::nullopt);
    DistanceField field;
    finder.distances(level, std::array{Tile{1, 0}}, field);
    EXPECT_EQ(field.at({0, 0}), 1);
    finder.distances(level, std::array{Tile{0, 0}}, field);
    EXPECT_EQ(field.at({1, 0}), std::nullopt);
}

TEST_F(Paths, LargeCreatureCannotUseANarrowGap) {
    Level level = sketch(R"(
        +-+-+-+-+
        |. .|. .|
        + + + + +
        |. . . .|
        + + + + +
        |. .|. .|
        +-+-+-+-+
    )")
                      .level;
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}), 4);
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}, {.footprint = {2, 2}}), std::nullopt);
    must(level.clear_mark(east_of(1, 2)));
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}, {.footprint = {2, 2}}), 4);
}

TEST_F(Paths, TheLargestFootprintNeedsItsWholeWidth) {
    Level level;
    must(level.add_room({-37, 0, 64, 200}));
    const MoveRules giant{.footprint = {64, 64}};
    EXPECT_EQ(length(level, {-37, 0}, {-37, 136}, giant), 136);
    must(level.set_mark(east_of(25, 100), MarkKind::low_wall));
    EXPECT_EQ(length(level, {-37, 0}, {-37, 136}, giant), std::nullopt);
}

TEST_F(Paths, FollowAMoversPresentSize) {
    Level level = open_room(4, 2);
    must(level.set_mark(east_of(1, 1), MarkKind::wall));
    const EntityId id = must(level.add_entity({.size = {2, 2}}));
    const MoveRules rules{.avoid_entities = true, .mover = id};
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}, rules), std::nullopt);
    must(level.resize_entity(id, {1, 1}));
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}, rules), 2);
    EXPECT_FALSE(level.entities().has({1, 1}));
}

TEST_F(Paths, HalfADoubleDoorAdmitsOnlyTheSmall) {
    Level level = sketch(R"(
        +-+-+-+-+
        |. .D. .|
        + + + + +
        |. .D. .|
        +-+-+-+-+
    )")
                      .level;
    must(damage_door(level, east_of(1, 0), 10));
    EXPECT_EQ(steps(level, {0, 0}, {3, 0}), 3);
    EXPECT_TRUE(refused(close_door(level, east_of(1, 0)), "broken"));
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}, {.footprint = {2, 2}}), std::nullopt);
    EXPECT_EQ(steps(level, {0, 0}, {2, 0},
                    {.footprint = {2, 2}, .doors = DoorPolicy::unlocked, .door_cost = 10}),
              12);
    must(open_door(level, east_of(1, 1)));
    EXPECT_EQ(steps(level, {0, 0}, {2, 0}, {.footprint = {2, 2}}), 2);
}

TEST_F(Paths, WeighADoorAgainstTheWayRound) {
    Level level = open_room(2, 3);
    must(level.set_mark(east_of(0, 0), Door{}));
    must(level.set_mark(east_of(0, 1), MarkKind::wall));
    EXPECT_EQ(steps(level, {0, 0}, {1, 0}, {.doors = DoorPolicy::unlocked, .door_cost = 1}), 2);
    EXPECT_EQ(steps(level, {0, 0}, {1, 0}, {.door_cost = 1}), 5);
}

TEST_F(Paths, PassAlliesButDoNotStopOnThem) {
    Level level = open_room(4, 1);
    const EntityId hero = must(level.add_entity({.faction = "party"}));
    must(level.add_entity({.at = {1, 0}, .faction = "party"}));
    const EntityId foe = must(level.add_entity({.at = {3, 0}, .faction = "rats"}));
    const MoveRules rules{.avoid_entities = true, .mover = hero};
    EXPECT_EQ(length(level, {0, 0}, {1, 0}, rules), std::nullopt);
    EXPECT_EQ(path.outcome, Outcome::goal_blocked);
    ASSERT_TRUE(finder.find_next_to(level, {0, 0}, foe, path, rules));
    EXPECT_EQ(path.tiles.back(), (Tile{2, 0}));
    EXPECT_FALSE(
        finder.find_next_to(level, {3, 0}, hero, path, {.avoid_entities = true, .mover = foe}));
}

TEST_F(Paths, NextToATargetIsNotThroughAWall) {
    const Sketch s = sketch(R"(
        +-+-+-+
        |a|M .|
        + + + +
        |. b .|
        +-+-+-+
    )");
    ASSERT_TRUE(finder.find_next_to(s.level, s.labels.at('a'), EntityId{1}, path));
    EXPECT_EQ(path.tiles.back(), s.labels.at('b'));
}

TEST_F(Paths, SayWhyThereIsNone) {
    const Level level = open_room(2, 2);
    const auto outcome = [&](Tile from, Tile to, const MoveRules& rules) {
        length(level, from, to, rules);
        return path.outcome;
    };
    EXPECT_EQ(outcome({1, 1}, {1, 1}, {}), Outcome::found);
    EXPECT_EQ(path.tiles.size(), 1U);
    EXPECT_EQ(outcome({std::numeric_limits<int>::max(), 0}, {0, 0}, {}), Outcome::start_blocked);
    EXPECT_EQ(outcome({0, 0}, {1, 0}, {.footprint = {2, 2}}), Outcome::goal_blocked);
    EXPECT_EQ(outcome({0, 0}, {1, 0}, {.footprint = {0, 2}}), Outcome::bad_rules);
    EXPECT_EQ(outcome({0, 0}, {1, 0}, {.mover = EntityId{9}}), Outcome::bad_rules);
    EXPECT_EQ(length(Level(), {0, 0}, {0, 0}), std::nullopt);
}

TEST_F(Paths, StayRightWhenTheLevelGrowsOverflowsOrIsReplaced) {
    Level level = open_room(3, 1);
    for (int reach = 1; reach < 300; reach += 7) {
        must(level.paint(0, {-reach, 0, reach, 1}));
        ASSERT_EQ(length(level, {2, 0}, {-reach, 0}), reach + 2);
    }
    must(level.set_mark(east_of(0, 0), MarkKind::wall));
    for (std::size_t i = 0; i < Journal::capacity; ++i)
        must(level.set_mark(east_of(-200, 0), Door{}));
    EXPECT_EQ(length(level, {2, 0}, {0, 0}), std::nullopt);
    level = open_room(3, 1);
    EXPECT_EQ(length(level, {2, 0}, {0, 0}), 2);
}

TEST(Routes, TakeLinksWithinAndBetweenLevels) {
    Dungeon dungeon{{open_room(30, 2), open_room(5, 1)}};
    must(connect(dungeon, LinkKind::teleporter, {0, {2, 0}}, {0, {27, 0}}));
    must(connect(dungeon, LinkKind::pit, {0, {28, 0}}, {1, {0, 0}}));
    Pathfinder finder;
    Route route;
    ASSERT_TRUE(finder.find(dungeon, {0, {1, 0}}, {1, {1, 0}}, route));
    EXPECT_EQ(route.places,
              (std::vector<Place>{
                  {0, {1, 0}}, {0, {2, 0}}, {0, {27, 0}}, {0, {28, 0}}, {1, {0, 0}}, {1, {1, 0}}}));
    EXPECT_EQ(route.cost, 5);
    EXPECT_FALSE(finder.find(dungeon, {1, {1, 0}}, {0, {1, 0}}, route));
    EXPECT_FALSE(finder.find(dungeon, {0, {1, 0}}, {1, {1, 0}}, route, {.footprint = {2, 2}}));
    EXPECT_EQ(route.outcome, Outcome::goal_blocked);
}

/// Steps by breadth-first search over tiles and links alike.
std::map<Place, int> flood(const std::array<RandomMap, 2>& maps,
                           const std::map<Place, Place>& links, Place from) {
    std::map<Place, int> steps{{from, 0}};
    std::vector queue{from};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Place at = queue[i];
        const auto visit = [&](Place to) {
            if (steps.emplace(to, steps.at(at) + 1).second) queue.push_back(to);
        };
        if (links.contains(at)) visit(links.at(at));
        for (const Dir dir : all_dirs) {
            if (maps[at.level].model.passable(at.tile, at.tile + dir, DoorPolicy::as_is))
                visit({at.level, at.tile + dir});
        }
    }
    return steps;
}

TEST(Routes, AgreeWithBreadthFirstSearchOnRandomLinks) {
    Pathfinder finder;
    Route route;
    for (int seed = 0; seed < 30; ++seed) {
        std::array maps{RandomMap(seed, {.mark_percent = 50}),
                        RandomMap(seed + 99, {.mark_percent = 50})};
        const auto any_place = [&] {
            const int level = maps[0].rng.below(2);
            return Place{level, maps[level].any_floor()};
        };
        Dungeon dungeon{{maps[0].level, maps[1].level}};
        std::map<Place, Place> links;
        for (int i = 0; i < 10; ++i) {
            const std::array ends{any_place(), any_place()};
            if (connect(dungeon, LinkKind::pit, ends[0], ends[1])) links[ends[0]] = ends[1];
        }
        const Place from = any_place();
        const std::map<Place, int> steps = flood(maps, links, from);
        for (int query = 0; query < 10; ++query) {
            const Place to = any_place();
            ASSERT_EQ(finder.find(dungeon, from, to, route, {.moves = Moves::four}),
                      steps.contains(to));
            if (!steps.contains(to)) continue;
            ASSERT_EQ(route.cost, steps.at(to));
            ASSERT_EQ(std::ssize(route.places), steps.at(to) + 1);
        }
    }
}

TEST(Threads, ShareOneLevelWithAFinderEach) {
    RandomMap map(5, {.size = {60, 60}});
    const Tile from = map.any_floor();
    const auto all_paths = [&](std::vector<std::vector<Tile>>& paths) {
        Pathfinder finder;
        Path path;
        for (const Tile to : map.area) {
            if (finder.find(map.level, from, to, path)) paths.push_back(path.tiles);
        }
    };
    std::array<std::vector<std::vector<Tile>>, 2> answers;
    std::thread other(all_paths, std::ref(answers[1]));
    all_paths(answers[0]);
    other.join();
    EXPECT_GT(answers[0].size(), 1000U);
    EXPECT_EQ(answers[0], answers[1]);
}

TEST(Movers, CanGoRoundPropsAndThroughCreatures) {
    const Level level = sketch(R"(
        +-+-+-+-+-+
        |. M . & .|
        + + + + + +
        |. . . . .|
        +-+-+-+-+-+)")
                            .level;
    Pathfinder finder;
    const auto cost = [&](Tile goal, MoveRules rules) {
        rules.moves = Moves::four;
        Path path;
        return finder.find(level, {0, 0}, goal, path, rules) ? path.cost : -1;
    };
    EXPECT_EQ(cost({4, 0}, {}), 4);
    EXPECT_EQ(cost({2, 0}, {.avoid_props = true}), 2);
    EXPECT_EQ(cost({4, 0}, {.avoid_props = true}), 6);
    EXPECT_EQ(cost({3, 0}, {.avoid_props = true}), -1);
    EXPECT_EQ(cost({2, 0}, {.avoid_entities = true}), 4);
}

TEST(Outcomes, SayWhyAReachOrAFieldIsEmpty) {
    const Level level = open_room(2, 2);
    Pathfinder finder;
    Reach reach;
    DistanceField field;
    const auto outcomes = [&](Tile tile, const MoveRules& rules) {
        finder.reach(level, tile, 1, reach, rules);
        finder.distances(level, {&tile, 1}, field, rules);
        return std::pair{reach.outcome(), field.outcome()};
    };
    using enum Outcome;
    EXPECT_EQ(outcomes({0, 0}, {}), std::pair(found, found));
    EXPECT_EQ(outcomes({5, 5}, {}), std::pair(start_blocked, goal_blocked));
    EXPECT_EQ(outcomes({0, 0}, {.step_cost = 0}), std::pair(bad_rules, bad_rules));
}

}  // namespace
}  // namespace edgewise
