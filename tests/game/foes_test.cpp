// How foes fight on the map.
#include "battling.hpp"

namespace edgewise::game {
namespace {

class Foes : public Battling {
protected:
    Foes() {
        alone("guard");
        catalogue.heroes["guard"].stats["health"] = 9000;
    }
    int foes_beside(Who hero) const {
        return static_cast<int>(std::ranges::count_if(combat().foes, [&](const Fighter& foe) {
            return Rect::at(place_of(hero)).grown(1).contains(*foe.at);
        }));
    }
};

constexpr std::string_view two_rooms = R"(
    +-+-+-+-+-+-+-+-+-+-+
    |. . . . .|b . . . .|
    + + + + + + + + + + +
    |. . . . .|c . . . .|
    + + + + + + + + + + +
    |> . . . </. . a . .|
    + + + + + + + + + + +
    |. . . . .|d . . . .|
    + + + + + + + + + + +
    |. . . . .|e . . . .|
    +-+-+-+-+-+-+-+-+-+-+
)";

TEST_F(Foes, AGiantCannotFollowThroughANarrowDoorAndGivesUp) {
    draw(two_rooms);
    const EntityId giant = put("giant", at('a'), {2, 2});
    engage();
    go({2, 2});
    const Events events = pass(10);
    EXPECT_GE(body(giant).x, 5);
    EXPECT_EQ(state().heroes[0].health, 9000);
    EXPECT_EQ(told(events, EventKind::fight_ended), "Nobody hunts you now.");
    wait(30);
    EXPECT_EQ(game.mode(), Mode::exploration) << "with no way to the party there is no fight";
}

TEST_F(Foes, AGiantBreaksADoorThatItCannotPassToStrikeThroughIt) {
    catalogue.monsters["giant"].stats["attack"] = 14;
    draw(two_rooms);
    put("giant", at('a'), {2, 2});
    engage();
    play({Verb::hold, Dir::right});
    EXPECT_TRUE(contains(told(play({Verb::hold, Dir::right}), EventKind::door), "breaks the door"));
    pass(4);
    EXPECT_LT(state().heroes[0].health, 9000);
}

TEST_F(Foes, OneThatCannotGetAtAnArcherGoesOutOfItsRange) {
    alone("archer");
    map.level = open_room(20, 3);
    must(map.level.set_details({.start = Tile{0, 1}}));
    set_ground("chasm", {2, 0, 2, 3});
    put("orc", {4, 1});
    begin({.fights = Fights::map});
    play({.verb = Verb::attack, .to = Tile{4, 1}});
    play({Verb::attack});
    EXPECT_TRUE(denies({Verb::attack}, "tiles off"));
}

TEST_F(Foes, DefendingGivesFocusOnlyWhileTheyAttack) {
    alone("archer");
    catalogue.heroes["archer"].stats["speed"] = 9;
    catalogue.monsters["orc"].stats["move"] = 1;
    draw("+-+-+-+-+-+\n|< . . a >|\n+-+-+-+-+-+");
    catalogue.skills["ignite"].effect = {.smoke = 1};
    put("orc", at('a'));
    engage();
    play({.verb = Verb::skill, .id = "ignite", .to = Tile{4, 0}});
    play({Verb::defend});
    EXPECT_EQ(state().heroes[0].focus, 1);
    play({Verb::defend});
    EXPECT_EQ(state().heroes[0].focus, 2);
}

TEST_F(Foes, AHeldDoorMustBeBrokenAndAShutOneIsOpened) {
    catalogue.monsters["orc"].opens_doors = true;
    catalogue.monsters["orc"].stats["attack"] = 10;
    draw(two_rooms);
    put("orc", at('a'));
    engage();
    EXPECT_TRUE(contains(told(play({Verb::hold, Dir::right}), EventKind::door), "7 of 10 left"));
    EXPECT_EQ(door(east_of(4, 2)).state, DoorState::closed);
    play({Verb::wait});
    EXPECT_EQ(door(east_of(4, 2)).state, DoorState::open);
    EXPECT_EQ(door(east_of(4, 2)).integrity, 7);
    for (int turn = 0; turn < 3; ++turn) play({Verb::hold, Dir::right});
    EXPECT_TRUE(door(east_of(4, 2)).broken());
    EXPECT_TRUE(denies({Verb::hold, Dir::right}, "broken"));
}

TEST_F(Foes, ThePartyEscapesOnlyOutOfSight) {
    draw(two_rooms);
    put("orc", at('a'));
    engage();
    EXPECT_TRUE(denies({Verb::flee}, "A foe still sees Guard."));
    play({Verb::close, Dir::right});
    EXPECT_EQ(combat().battle->moves_left, 4);
    play({Verb::flee});
    EXPECT_EQ(game.mode(), Mode::exploration);
    EXPECT_EQ(state().progress.fights_won, 0);
}

TEST_F(Foes, APackPoursThroughADoorAndSurroundsAHeroWithoutJamming) {
    draw(two_rooms);
    for (const Tile tile : Rect{7, 1, 2, 4}) put("orc", tile);
    engage();
    go({2, 2});
    pass(8);
    EXPECT_EQ(foes_beside(guard), 8);
}

TEST_F(Foes, OneThatFindsItsWayPluggedGoesRoundByAnotherDoor) {
    draw(two_rooms);
    must(map.level.set_mark(east_of(4, 0), MarkKind::opening));
    put("orc", at('a'));
    put("orc", at('a') + Dir::right);
    engage();
    pass(3);
    EXPECT_EQ(foes_beside(guard), 2);
}

TEST_F(Foes, AFlyerCrossesAChasmThatKeepsAWalkerOut) {
    catalogue.monsters["bat"] = catalogue.monsters["orc"];
    catalogue.monsters["bat"].flies = true;
    draw(two_rooms);
    set_ground("chasm", {5, 0, 2, 5});
    const EntityId orc = put("orc", {7, 1});
    const EntityId bat = put("bat", {9, 2});
    engage();
    go({3, 2});
    pass(2);
    EXPECT_EQ(steps_between(body(bat), Rect::at(place_of(guard))), 1);
    EXPECT_GE(body(orc).x, 7);
}

TEST_F(Foes, AnArcherGetsBehindALowWallToShoot) {
    alone("archer");
    catalogue.monsters["orc"].stats["range"] = 1;
    map.level = open_room(12, 9);
    must(map.level.set_details({.start = Tile{1, 4}}));
    must(map.level.set_mark(east_of(5, 1), MarkKind::low_wall));
    put("orc", {6, 5});
    engage();
    EXPECT_EQ(place_of(first_foe), (Tile{6, 1}));
    EXPECT_EQ(odds_of_attack(), "40: cover");
}

constexpr std::string_view barracks = R"(
    +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
    |> < a . . . . . . . . . . . . .D. b|
    +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
)";

TEST_F(Foes, TheHurtRunForHelpAndBringItBack) {
    catalogue.monsters["orc"].flees_at = 95;
    catalogue.monsters["orc"].opens_doors = true;
    catalogue.monsters["sleeper"] = catalogue.monsters["orc"];
    catalogue.monsters["sleeper"].sleep_chance = 100;
    draw(barracks);
    put("orc", at('a'));
    const EntityId sleeper = put("sleeper", at('b'));
    engage();
    std::string said;
    while (combat().foes[0].health == 30) said = told(play({Verb::attack}), EventKind::noticed);
    EXPECT_EQ(said, "Orc runs for help!");
    EXPECT_EQ(exploration().monster(sleeper)->mood, Mood::asleep);
    EXPECT_TRUE(contains(told(pass(8), EventKind::noticed), "cries for help"));
    ASSERT_TRUE(state().combat);
    EXPECT_LE(body(sleeper).x, 3);
}

TEST_F(Foes, ABlowWakesThoseNearbyButNotThoseBehindAShutDoor) {
    catalogue.monsters["sleeper"] = catalogue.monsters["orc"];
    catalogue.monsters["sleeper"].sleep_chance = 100;
    catalogue.monsters["sleeper"].stats["sight"] = 0;
    draw("+-+-+-+-+-+-+-+-+\n|c .D. < a . . b|\n+-+-+-+-+-+-+-+-+");
    put("orc", at('a'));
    const EntityId near = put("sleeper", at('b'));
    const EntityId muffled = put("sleeper", at('c'));
    engage();
    play({Verb::attack});
    EXPECT_EQ(exploration().monster(near)->mood, Mood::hunting);
    EXPECT_EQ(exploration().monster(muffled)->mood, Mood::asleep);
}

TEST_F(Foes, WhereAnUnseenHeroHidesChangesNothingThatTheyDo) {
    catalogue.monsters["orc"].opens_doors = true;
    catalogue.monsters["orc"].stats["move"] = 2;
    const auto foe_tiles = [&](Tile hiding_place) {
        draw(two_rooms);
        put("orc", {9, 2});
        engage();
        play({Verb::close, Dir::right});
        go(hiding_place);
        std::vector<Tile> tiles;
        for (int round = 0; round < 2; ++round) {
            pass(1);
            tiles.push_back(place_of(first_foe));
        }
        return tiles;
    };
    EXPECT_EQ(foe_tiles({4, 0}), (std::vector<Tile>{{7, 2}, {5, 2}}));
    EXPECT_EQ(foe_tiles({4, 4}), (std::vector<Tile>{{7, 2}, {5, 2}}));
}

TEST_F(Foes, EscortsStandBesideALonerAndNotBesideABand) {
    map.level = open_room(30, 5);
    must(map.level.set_details({.start = Tile{0, 0}}));
    for (const int x : {14, 26, 28}) put("witch", {x, 2});
    begin({.fights = Fights::map});
    const std::vector<Monster>& monsters = exploration().level_states[0].monsters;
    ASSERT_EQ(monsters.size(), 4U);
    EXPECT_EQ(monsters.back().kind, "orc");
    EXPECT_LE(steps_between(body(monsters.back().entity), Rect::at({14, 2})), 3);
}

}  // namespace
}  // namespace edgewise::game
