#include "edgewise/check/check.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

using Kinds = std::vector<std::string_view>;

Kinds kinds_found(const Dungeon& dungeon, const CheckOptions& options = {}) {
    Kinds kinds;
    for (const Problem& problem : must(check(dungeon, options))) {
        kinds.push_back(to_string(problem.kind));
    }
    return kinds;
}

Kinds kinds_found(const Sketch& drawn, const CheckOptions& options = {}) {
    return kinds_found(Dungeon::of(drawn.level), options);
}

Problem first_problem(const Sketch& drawn, const CheckOptions& options = {}) {
    return must(check(Dungeon::of(drawn.level), options)).at(0);
}

void lock_with(Sketch& drawn, Edge edge, const std::string& key) {
    must(drawn.level.set_mark(edge, Door{.state = DoorState::locked, .key = key}));
}

Sketch with_key(Sketch drawn, char label, const std::string& key) {
    must(drawn.level.set_contents(drawn.labels.at(label), {.items = {{key}}}));
    return drawn;
}

TEST(Check, NamesARoomWithNoWayIn) {
    const Sketch s = sketch(R"(
        +-+-+-+-+
        |< >|. .|
        +-+-+-+-+
    )");
    EXPECT_EQ(kinds_found(s), Kinds{"cut_off"});
    EXPECT_EQ(first_problem(s).message, "the room at (2,0) cannot be reached from the start");
    EXPECT_EQ(first_problem(s).at.tile, (Tile{2, 0}));
}

TEST(Check, PropThatPlugsADoorCutsOffTheRoomButAMonsterDoesNot) {
    const Sketch plugged = sketch(R"(
        +-+-+-+-+
        |< &o. .|
        +-+-+-+-+
    )");
    EXPECT_EQ(kinds_found(plugged), (Kinds{"cut_off", "blocked_doorway"}));
    EXPECT_EQ(kinds_found(sketch("+-+-+-+\n|< Mo.|\n+-+-+-+")), Kinds{});
    EXPECT_EQ(kinds_found(sketch("+-+-+-+\n|< \"o.|\n+-+-+-+")), Kinds{});
}

TEST(Check, HalfOfADoubleDoorIsEnough) {
    const Sketch s = sketch(R"(
        +-+-+-+
        |< &D.|
        + + + +
        |. .D.|
        +-+-+-+
    )");
    EXPECT_EQ(kinds_found(s), Kinds{});
}

TEST(Check, PropsCanWallOffPartOfARoom) {
    const Sketch s = sketch("+-+-+-+-+\n|< & . .|\n+-+-+-+-+");
    EXPECT_TRUE(contains(first_problem(s).message, "2 tiles of room 1"));
}

TEST(Check, PropOnTheStart) {
    Sketch s = sketch("+-+-+\n|< .|\n+-+-+");
    must(s.level.add_entity({.at = {0, 0}, .name = "crate"}));
    EXPECT_EQ(first_problem(s).message, "a blocking prop (crate) stands on the start, (0,0)");
}

TEST(Check, KeyMustLieBeforeItsLock) {
    Sketch s = sketch(R"(
        +-+-+-+-+
        |< aLb >|
        +-+-+-+-+
    )");
    EXPECT_TRUE(contains(must(check(Dungeon::of(s.level))).back().message, "neither key nor"));
    lock_with(s, east_of(1, 0), "iron_key");
    EXPECT_TRUE(contains(first_problem(s).message, "lies nowhere"));
    EXPECT_EQ(kinds_found(with_key(s, 'a', "iron_key")), Kinds{});
    EXPECT_EQ(kinds_found(with_key(s, 'b', "iron_key")),
              (Kinds{"unreachable_key", "unreachable_exit", "cut_off"}));
    EXPECT_EQ(first_problem(with_key(s, 'b', "iron_key")).at.tile, s.labels.at('b'));
}

TEST(Check, ButtonOpensALockThatHasNoKey) {
    Sketch s = sketch("+-+-+-+\n|< aL>|\n+-+-+-+");
    must(s.level.set_contents(s.labels.at('a'), {.button = Button{{east_of(1, 0)}}}));
    EXPECT_EQ(kinds_found(s), Kinds{});
}

TEST(Check, SecretDoorMayHideARoomButNotTheExitOrItsKey) {
    EXPECT_EQ(kinds_found(sketch("+-+-+-+\n|< >S.|\n+-+-+-+")), Kinds{});
    EXPECT_TRUE(contains(first_problem(sketch("+-+-+\n|<S>|\n+-+-+")).message, "secret door"));
    Sketch s = with_key(sketch("+-+-+-+\n|aS<L>|\n+-+-+-+"), 'a', "key");
    lock_with(s, east_of(1, 0), "key");
    EXPECT_EQ(kinds_found(s), Kinds{"unreachable_exit"});
}

TEST(Check, OneWayDoorIsATrapOnlyIfItStrands) {
    EXPECT_EQ(kinds_found(sketch("+-+-+-+\n|< >>.|\n+-+-+-+")), Kinds{"one_way_trap"});
    EXPECT_EQ(kinds_found(sketch("+-+-+-+\n|<>. >|\n+-+-+-+")), Kinds{});
    EXPECT_EQ(kinds_found(sketch("+-+-+\n|<>.|\n+-+-+")), Kinds{"one_way_trap"});
}

TEST(Check, PlayerMayLeaveTheKeyBehind) {
    Sketch s = sketch(R"(
        +-+-+-+-+
        |a <>bL>|
        +-+-+-+-+
    )");
    lock_with(s, east_of(2, 0), "key");
    EXPECT_EQ(kinds_found(with_key(s, 'a', "key")), Kinds{"one_way_trap"});
    EXPECT_EQ(kinds_found(with_key(s, 'b', "key")), Kinds{});
}

TEST(Check, KeyInADeadEndOpensNothing) {
    Sketch s = with_key(sketch("+-+-+-+\n|a<<L>|\n+-+-+-+"), 'a', "key");
    lock_with(s, east_of(1, 0), "key");
    EXPECT_TRUE(contains(first_problem(s).message, "no way back"));
}

TEST(Check, FindsATrapAmongManyButtons) {
    Sketch s = sketch("+-+-+-+\n|< >>.|\n+-+-+-+");
    must(s.level.paint(0, Rect{0, 1, 1, 40}));
    for (int y = 1; y <= 40; ++y) must(s.level.set_contents({0, y}, {.button = Button{}}));
    EXPECT_EQ(kinds_found(s), Kinds{"one_way_trap"}) << "buttons that open nothing do not count";
    for (int y = 1; y <= 40; ++y) {
        must(s.level.add_room(Rect{-1, y, 1, 1}));
        must(s.level.set_mark(east_of(-1, y), Door{.state = DoorState::locked}));
        must(s.level.set_contents({0, y}, {.button = Button{{east_of(-1, y)}}}));
    }
    EXPECT_EQ(kinds_found(s), Kinds{"one_way_trap"});
}

TEST(Check, PitsAndTeleportersTakeWhoeverStepsOnThem) {
    const Dungeon corridor = Dungeon::of(sketch("+-+-+-+-+-+\n|< . . . >|\n+-+-+-+-+-+").level);
    const auto with = [&](LinkKind kind, int from, int to) {
        Dungeon linked = corridor;
        must(connect(linked, kind, {0, {from, 0}}, {0, {to, 0}}));
        return kinds_found(linked);
    };
    EXPECT_EQ(with(LinkKind::pit, 2, 0), (Kinds{"unreachable_exit", "cut_off"}));
    EXPECT_EQ(with(LinkKind::stairs, 2, 0), Kinds{});
    EXPECT_EQ(with(LinkKind::teleporter, 1, 3), Kinds{});
}

TEST(Check, TheWayBackMustNotBeSecretUnlessAButtonOpensIt) {
    Sketch s = sketch(R"(
        +-+-+-+
        |> <>a|
        +-+ + +
         #|.S.|
        + +-+-+
    )");
    EXPECT_TRUE(contains(first_problem(s).message, "no way to the exit but a secret door"));
    must(s.level.set_contents(s.labels.at('a'), {.button = Button{{east_of(1, 1)}}}));
    EXPECT_EQ(kinds_found(s), Kinds{});
}

TEST(Check, LargeCreatureCannotUseALockThatNothingOpens) {
    const Sketch s = sketch(R"(
        +-+-+-+-+
        |< .L. .|
        + + + + +
        |. .L. .|
        + + + + +
        |. .|. .|
        + + + + +
        |. .D. .|
        +-+-+-+-+
    )");
    EXPECT_EQ(kinds_found(s, {.fit = Size{2, 2}}), Kinds{"too_narrow"});
}

TEST(Check, FollowsLinksBetweenLevels) {
    Dungeon dungeon = Dungeon::of(sketch("+-+-+-+\n|< . >|\n+ + + +\n|. . .|\n+-+-+-+").level);
    dungeon.levels.push_back(open_room(2, 2));
    EXPECT_EQ(must(check(dungeon)).at(0).message, "level 1 cannot be reached from the start");

    Dungeon with_pit = dungeon;
    must(connect(with_pit, LinkKind::pit, {0, {1, 1}}, {1, {0, 0}}));
    EXPECT_TRUE(contains(must(check(with_pit)).at(0).message, "the pit at (1,1) on level 0"));
    EXPECT_EQ(kinds_found(with_pit), Kinds{"one_way_trap"});
    must(connect(dungeon, LinkKind::stairs, {0, {1, 0}}, {1, {0, 0}}));
    EXPECT_EQ(kinds_found(dungeon), Kinds{});
}

TEST(Check, LargeCreatureNeedsWideDoorsAndRoomToStand) {
    Sketch s = sketch(R"(
        +-+-+-+-+-+-+
        |< .D. .D. .|
        + + + + + + +
        |. MD. .|. .|
        +-+-+-+-+-+-+
    )");
    const CheckOptions large{.fit = Size{2, 2}};
    EXPECT_EQ(kinds_found(s), Kinds{});
    EXPECT_EQ(kinds_found(s, large), Kinds{"too_narrow"});
    EXPECT_EQ(first_problem(s, large).message, "a 2x2 creature cannot get into room 3");
    EXPECT_TRUE(contains(first_problem(s, {.fit = Size{2, 3}}).message, "stand at the start"));

    LevelDetails details = s.level.details();
    details.vault = {{4, -1, 3, 4}, {4, 0}};
    must(s.level.set_details(details));
    EXPECT_EQ(kinds_found(s, large), Kinds{});
    must(s.level.add_entity({.at = {2, 1}}));
    EXPECT_EQ(kinds_found(s, large), Kinds{"too_narrow"});
    EXPECT_TRUE(refused(check(Dungeon::of(s.level), {.fit = Size{65, 1}}), "64"));
}

}  // namespace
}  // namespace edgewise
