#include "edgewise/game/guide.hpp"
#include "edgewise/gen/board.hpp"
#include "playing.hpp"

namespace edgewise::game {
namespace {

using Exploring = Playing;

std::string listed(const std::vector<Command>& commands) {
    std::string text;
    for (const Command& command : commands) text += to_string(command) + ';';
    return text;
}

TEST_F(Exploring, WalkingIntoADoorOpensItAndLiftsTheFog) {
    draw("+-+-+-+\n|<Da >|\n+-+-+-+");
    begin();
    EXPECT_FALSE(exploration().fog().explored.contains(at('a')));
    EXPECT_TRUE(denies({Verb::move, Dir::up}, "wall"));
    walk("r");
    EXPECT_EQ(position(), (Tile{0, 0}));
    EXPECT_TRUE(exploration().fog().visible.contains(at('a')));
    walk("r");
    play({Verb::close, Dir::left});
    EXPECT_EQ(exploration().fog().at({0, 0}), Visibility::remembered);
    EXPECT_EQ(exploration().tick, 3);
}

TEST_F(Exploring, EachTileListsItsMovesAndActions) {
    draw("+-+D+-+\n|<La >|\n+ +-+-+\n|$ &|\n+-+-+");
    begin();
    EXPECT_EQ(listed(game.actions_at({0, 0})), "move down;bash right;search;wait;");
    EXPECT_EQ(listed(game.actions_at({0, 1})), "move up;bash right;pick_up;search;wait;");
    EXPECT_EQ(listed(game.actions_at({2, 0})), "move left;take_stairs;search;wait;");
    EXPECT_TRUE(game.actions_at({9, 9}).empty());
}

TEST_F(Exploring, AKeyOpensOnlyItsOwnLockAndIsKept) {
    draw("+-+-+-+\n|aL<Lb|\n+-+-+-+");
    must(map.level.set_mark(east_of(1, 0), Door{.state = DoorState::locked, .key = "key"}));
    lay("key", {1, 0});
    begin();
    EXPECT_TRUE(denies({Verb::move, Dir::right}, "It needs: Old key"));
    play({Verb::pick_up});
    EXPECT_TRUE(denies({Verb::unlock, Dir::left}, "no keyhole"));
    EXPECT_TRUE(denies({Verb::open, Dir::right}, "locked"));
    play({Verb::unlock, Dir::right});
    EXPECT_EQ(door(east_of(1, 0)).state, DoorState::closed);
    EXPECT_TRUE(denies({.verb = Verb::drop, .id = "key"}, "cannot be dropped"));
}

TEST_F(Exploring, BashingWearsADoorDownBruisesAndIsHeard) {
    draw("+-+-+-+-+\n|<L. .|a|\n+-+-+-+-+");
    const EntityId listener = put("orc", at('a'));
    begin();
    int blows = 0;
    for (int before = 10; before > 0; before = door(east_of(0, 0)).integrity, ++blows) {
        play({Verb::bash, Dir::right});
        ASSERT_LT(door(east_of(0, 0)).integrity, before);
    }
    EXPECT_EQ(state().heroes[0].health, 100 - 2 * blows);
    EXPECT_EQ(exploration().monster(listener)->mood, Mood::hunting);
    EXPECT_TRUE(denies({Verb::close, Dir::right}, "broken"));
}

TEST_F(Exploring, ASecretDoorIsAWallToEveryCommandUntilFound) {
    draw("+-+-+-+\n|< .S>|\n+-+-+-+");
    catalogue.heroes["guard"].items = {"bomb"};
    begin();
    EXPECT_TRUE(contains(told(walk("r"), EventKind::hint), "draught"));
    for (const Verb verb :
         {Verb::move, Verb::open, Verb::unlock, Verb::close, Verb::bash, Verb::use}) {
        EXPECT_EQ(game.check({verb, Dir::right, "bomb"}).error().message,
                  game.check({verb, Dir::up, "bomb"}).error().message);
    }
    EXPECT_TRUE(route_onward(game).empty());
    EXPECT_TRUE(contains(told(play({Verb::search}), EventKind::found), "secret door"));
    walk("rr");
    EXPECT_EQ(position(), (Tile{2, 0}));
}

TEST_F(Exploring, AButtonOpensItsDoor) {
    draw("+-+-+\n|<L>|\n+-+-+");
    must(map.level.set_contents({0, 0}, {.button = Button{{east_of(0, 0)}}}));
    begin();
    play({Verb::press});
    EXPECT_EQ(door(east_of(0, 0)).state, DoorState::open);
    EXPECT_TRUE(contains(told(play({Verb::press}), EventKind::door), "Nothing happens"));
}

TEST_F(Exploring, AOneWayDoorDoesNotLetThePartyBack) {
    draw("+-+-+\n|<>a|\n+-+-+");
    begin();
    walk("r");
    EXPECT_TRUE(denies({Verb::move, Dir::left}, "from this side"));
}

TEST_F(Exploring, TrapsHurtEveryoneAndCanBeFoundAndSmashed) {
    draw("+-+-+-+-+\n|< a b >|\n+-+-+-+-+");
    for (const char label : {'a', 'b'}) {
        must(map.level.add_entity(
            {.at = at(label), .kind = "trap", .name = "spikes", .blocking = false}));
    }
    begin();
    EXPECT_TRUE(denies({Verb::bash, Dir::right}, "nothing to bash"));
    walk("r");
    EXPECT_EQ(state().heroes[0].health + state().heroes[1].health, 150 - 12);
    play({Verb::search});
    play({Verb::bash, Dir::right});
    EXPECT_EQ(told(walk("r"), EventKind::trap), "");

    catalogue.traps["spikes"].damage = 100;
    begin();
    walk("r");
    EXPECT_EQ(game.mode(), Mode::defeat);
}

TEST_F(Exploring, ATeleporterActsOnceAndNeverLandsOnAnyone) {
    draw("+-+-+-+-+\n|< a|b c|\n+-+-+-+-+");
    Dungeon dungeon = Dungeon::of(map.level);
    must(connect(dungeon, LinkKind::teleporter, {0, at('a')}, {0, at('b')}));
    map.level = dungeon.levels[0];
    begin();
    walk("r");
    EXPECT_EQ(position(), at('b'));
    must(map.level.add_entity({.at = at('b'), .kind = "clutter"}));
    begin();
    walk("r");
    EXPECT_EQ(position(), at('c'));
}

TEST_F(Exploring, StairsWaitToBeTakenAndTheLastExitWins) {
    draw("+-+-+\n|< >|\n+-+-+");
    Dungeon dungeon{.levels = {map.level, map.level, map.level}};
    must(connect(dungeon, LinkKind::stairs, {0, {1, 0}}, {1, {0, 0}}));
    game = Game(catalogue);
    must(game.start(dungeon));
    for (int level_index = 0; level_index < 3; ++level_index) {
        walk("r");
        EXPECT_EQ(exploration().level_index, level_index);
        play({Verb::take_stairs});
    }
    EXPECT_EQ(game.mode(), Mode::victory);
    EXPECT_EQ(exploration().dungeon.levels[0].entities().size(), 0);
}

TEST_F(Exploring, ARoomsNoteIsShownOnceAndATilesEachTime) {
    draw("+-+-+\n|<oa|\n+-+-+");
    must(map.level.set_room_details(1, {.name = "Hall", .note = "Mind the {gap}."}));
    must(map.level.set_contents({0, 0}, {.note = "Home."}));
    EXPECT_EQ(told(begin(), EventKind::note), "Home.");
    const Events events = walk("rlr");
    EXPECT_EQ(told(events, EventKind::entered), "Hall");
    EXPECT_EQ(told(events, EventKind::note), "Mind the {gap}.Home.");
}

TEST_F(Exploring, RoughGroundTakesMoreTicks) {
    draw("+-+-+\n|< 4|\n+-+-+");
    begin();
    walk("r");
    EXPECT_EQ(exploration().tick, 4);
}

TEST_F(Exploring, OnlyABoardGrows) {
    must(board::initialize(map.level, Dir::right));
    must(map.level.set_details({.start = Tile{5, 0}}));
    begin();
    EXPECT_TRUE(denies({Verb::add_room, Dir::left}, "no space"));
    play({Verb::add_room, Dir::down});
    EXPECT_EQ(level().layout().room_count(), 4);
    EXPECT_EQ(door(south_of(5, 1)).state, DoorState::closed);

    must(map.level.add_room({20, 20, 2, 2}));
    begin();
    EXPECT_TRUE(denies({Verb::add_room, Dir::down}, "Only a board"));
}

TEST_F(Exploring, TheGuideUsesOnlyWhatThePartyKnows) {
    draw(R"(
        +-+-+-+-+
        |< t aDb|
        + + + + +
        |. . .|c|
        +-+-+-+-+
    )");
    must(map.level.add_entity({.at = at('t'), .kind = "trap", .blocking = false}));
    begin();
    using enum Dir;
    EXPECT_EQ(route_to(game, at('a')), (std::vector{right, right}));
    EXPECT_TRUE(route_to(game, at('c')).empty());
    play({Verb::search});
    EXPECT_EQ(route_to(game, at('a')), (std::vector{down, right, right, up}));
    EXPECT_EQ(route_onward(game), (std::vector{down, right, right, up, right}));
}

}  // namespace
}  // namespace edgewise::game
