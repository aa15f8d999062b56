#include <fmt/core.h>

#include "edgewise/check/check.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

using Lines = std::vector<std::string>;

Lines report_on(const Dungeon& dungeon) {
    Lines lines;
    for (const Problem& problem : must(check(dungeon))) {
        lines.push_back(fmt::format("{}: {}", to_string(problem.kind), problem.message));
    }
    return lines;
}

TEST(Check, KeyCannotBeCarriedBackThroughAOneWayDoor) {
    const std::string text = must(read_file(source_folder() / "tests/faults/key-past-drop.json"));
    EXPECT_EQ(report_on(must(parse_dungeon(text))),
              Lines{"cut_off: room 1 (Treasury) cannot be reached from the start: the door at "
                    "(0,0)|(1,0) stays locked, as there is no way back to it with the key "
                    "\"iron_key\" at (2,0)"});
}

TEST(Check, PitBackToTheStartIsHarmlessAmongManyKeys) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Dungeon raid = must(generate({.seed = seed, .levels = 7}));
        const LevelDetails first = raid.levels[0].details();
        const auto dig = [&](Dungeon dungeon, int level) {
            const Tile exit = *dungeon.levels[level].details().exit;
            must(connect(dungeon, LinkKind::pit, {level, exit + Dir::right}, {0, *first.start}));
            return dungeon;
        };
        EXPECT_EQ(report_on(dig(raid, 0)), Lines{}) << seed;
        EXPECT_EQ(report_on(dig(raid, 5)), Lines{}) << seed;
    }
}

/// A corridor along y = 0, forked that many times by one-way doors into two tiles that each hold a
/// key. `cupboard_x` says where along it the two doors for a fork's keys stand.
Level forked_corridor(int forks, auto cupboard_x) {
    Level level = open_room(3 * forks + 1, 2);
    must(level.paint(0, Rect{3 * forks, 0, forks + 1, 2}));
    for (int fork = 0; fork < forks; ++fork) {
        const int x = 3 * fork + 1;
        must(level.set_mark(south_of(x, 0), MarkKind::wall));
        for (const int y : {0, 1}) {
            const std::string key = fmt::format("{} {}", fork, y);
            must(level.set_contents({x, y}, {.items = {{key}}}));
            must(level.set_mark(east_of(x - 1, y), {Door{}, Dir::right}));
            must(level.set_mark(east_of(x, y), {Door{}, Dir::right}));
            must(level.add_room(Rect{cupboard_x(fork), 3 * y - 1, 1, 1}));
            must(level.set_mark(south_of(cupboard_x(fork), 2 * y - 1),
                                Door{.state = DoorState::locked, .key = key}));
        }
    }
    must(level.set_details({.start = Tile{0, 0}, .exit = Tile{4 * forks, 0}}));
    return level;
}

TEST(Check, ForksThatAreOverDoNotAddUp) {
    const Level level = forked_corridor(40, [](int fork) { return 3 * fork + 2; });
    EXPECT_EQ(report_on(Dungeon::of(level)), Lines{});
}

TEST(Check, ALongRowOfOneWayDoorsIsNotTooComplex) {
    constexpr int length = 4000;
    Level level = open_room(length, 1);
    for (int x = 1; x < length - 2; ++x) must(level.set_mark(east_of(x, 0), {Door{}, Dir::right}));
    must(level.set_mark(east_of(length - 2, 0), Door{.state = DoorState::locked, .key = "key"}));
    const EntityId ghoul = must(level.add_entity({.kind = "monster"}));
    EXPECT_EQ(report_on(Dungeon::of(level)).size(), 3U) << "nothing lives in rock";
    must(level.remove_entity(ghoul));
    must(level.set_contents({0, 0}, {.items = {{"key"}}}));
    must(level.set_details({.start = Tile{0, 0}, .exit = Tile{length - 1, 0}}));
    EXPECT_EQ(report_on(Dungeon::of(level)),
              Lines{"one_way_trap: a player who takes the one-way edge at (1,0)|(2,0) may be left "
                    "with no way to the exit"});
}

TEST(Check, SaysWhenThereAreTooManyOrdersOfPlay) {
    const auto with_doors_at_the_end = [](int forks) {
        return report_on(
            Dungeon::of(forked_corridor(forks, [&](int fork) { return 3 * forks + fork; })));
    };
    EXPECT_EQ(with_doors_at_the_end(6), Lines{});
    const Lines many = with_doors_at_the_end(40);
    ASSERT_EQ(many.size(), 1U);
    EXPECT_TRUE(contains(many[0], "too_complex"));
}

TEST(Check, NamesTheDoorThatShutsInTheRoomsBehindIt) {
    const Lines lines = report_on(Dungeon::of(sketch("+-+-+-+\n|<L.D.|\n+-+-+-+").level));
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_TRUE(
        contains(lines[1], "(2,0) cannot be reached from the start: the door at (0,0)|(1,0)"));
    EXPECT_TRUE(contains(report_on(Dungeon::of(sketch("+-+-+\n|<<.|\n+-+-+").level)).at(0),
                         "the one-way edge at (0,0)|(1,0) leads only out"));
}

TEST(Check, RockOfAPaintedMapIsNotCutOff) {
    Level level = sketch(R"(
        +-+-+-+-+-+-+-+
        |. . .|.D.|.L.|
        +-+-+-+-+-+-+-+
    )")
                      .level;
    EXPECT_EQ(report_on(Dungeon::of(level)).size(), 3U);
    Scenery painted;
    painted.frame = level.layout().bounds();
    must(level.set_scenery(painted));
    const Lines lines = report_on(Dungeon::of(level));
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_TRUE(
        contains(lines[0], "the room at (5,0) cannot be reached from (3,0), taken as the start"));
    const EntityId ghoul = must(level.add_entity({.kind = "monster"}));
    EXPECT_EQ(report_on(Dungeon::of(level)).size(), 3U) << "nothing lives in rock";
    must(level.remove_entity(ghoul));
    must(level.set_contents({0, 0}, {.items = {{"gem"}}}));
    EXPECT_EQ(report_on(Dungeon::of(level)).size(), 3U) << "rock holds no treasure";
}

TEST(Check, NamesThePitOrPropThatShutsACorridor) {
    const Level corridor = sketch("+-+-+-+-+-+\n|< . .D. >|\n+-+-+-+-+-+").level;
    Level with_pit = corridor;
    must(with_pit.set_contents({1, 0}, {.link = Link{LinkKind::pit}}));
    Level with_crate = corridor;
    must(with_crate.add_entity({.at = {1, 0}, .kind = "crate"}));
    for (const auto& [level, what] : {std::pair{with_pit, "pit"}, {with_crate, "blocking prop"}}) {
        const Lines lines = report_on(Dungeon::of(level));
        EXPECT_EQ(lines.size(), 3U);
        for (const std::string& line : lines) {
            EXPECT_TRUE(contains(line, fmt::format(": the {} at (1,0) is in the way", what)));
        }
    }
}

}  // namespace
}  // namespace edgewise
