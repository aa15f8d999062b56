// The heroes' side of a fight on the map.
#include "battling.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise::game {
namespace {

constexpr std::string_view yard = R"(
    +-+-+-+-+-+-+-+-+-+
    |. . . . . . . . .|
    + + + + + + + + + +
    |. . . . . . . . .|
    + + + + + + + + + +
    |. . < . . a . . .|
    + + + + + + + + + +
    |. . . . . . . . .|
    + + + + + + + + + +
    |. . . . . . . . >|
    +-+-+-+-+-+-+-+-+-+
)";

class Battles : public Battling {
protected:
    /// An orc that cannot move, three tiles east of the party.
    EntityId face_a_post() {
        draw(yard);
        catalogue.monsters["orc"].pace = 0;
        catalogue.monsters["orc"].stats["reach"] = 3;
        return put("orc", at('a'));
    }
    std::vector<Tile> hero_tiles() const {
        std::vector<Tile> tiles;
        for (const EntityId id : level().entities().ids()) {
            if (level().entities().find(id)->kind == "hero") tiles.push_back(body(id).corner());
        }
        return tiles;
    }
};

TEST_F(Battles, HeroesTakePlacesRoundThePartyAndGatherAfterwards) {
    catalogue.party = {"archer", "guard", "archer", "guard"};
    catalogue.monsters["orc"].stats["health"] = 1;
    face_a_post();
    EXPECT_TRUE(contains(told(engage(), EventKind::fight_began), "Orc"));
    const EntityId party = combat().battle->leader;
    ASSERT_EQ(hero_tiles().size(), 4U);
    for (const Tile tile : hero_tiles()) EXPECT_TRUE((Rect{1, 1, 2, 3}.contains(tile)));
    EXPECT_EQ(place_of({Team::party, 1}).x, 2) << "the front row faces the foe";

    go({4, 2});
    while (state().combat)
        play(game.check({Verb::attack}) ? Command{Verb::attack} : Command{Verb::wait});
    EXPECT_EQ(hero_tiles(), std::vector{position()});
    EXPECT_EQ(exploration().party, party);
    EXPECT_EQ(state().progress.fights_won, 1);
    EXPECT_EQ(state().progress.monsters_slain, 1);
}

TEST_F(Battles, InACorridorTheyLineUpBehindTheFrontRowAndPassEachOther) {
    catalogue.party = {"archer", "guard", "archer", "archer"};
    catalogue.heroes["archer"].stats["speed"] = 20;
    draw("+-+-+-+-+-+-+-+-+\n|. . .o< . . a >|\n+-+-+-+-+-+-+-+-+");
    put("orc", at('a'));
    engage();
    EXPECT_EQ(hero_tiles(), (std::vector<Tile>{{2, 0}, {3, 0}, {1, 0}, {0, 0}}));
    EXPECT_TRUE(denies({Verb::move, Dir::right}, "Something stands there."));
    go({4, 0});
    EXPECT_EQ(combat().battle->moves_left, 3);
}

TEST_F(Battles, InACellWithNoSpaceTheyComeOnAsSpaceAppears) {
    draw("+-+-+\n|< a|\n+-+-+");
    put("orc", at('a'));
    catalogue.heroes["guard"].stats["health"] = 1;
    engage();
    EXPECT_FALSE(state().fighter(archer).entity);
    while (state().fighter(guard).standing()) play({Verb::wait});
    EXPECT_EQ(hero_tiles(), (std::vector<Tile>{{0, 0}}));
    EXPECT_EQ(combat().order.front(), archer);
}

TEST_F(Battles, ATurnIsMovesAndThenOneAction) {
    face_a_post();
    engage();
    EXPECT_EQ(combat().order, (std::vector{guard, first_foe, archer}));
    EXPECT_TRUE(denies({Verb::attack}, "Orc is 3 tiles off, and that reaches 1."));
    EXPECT_TRUE(denies({.verb = Verb::move, .to = Tile{8, 0}}, "cannot get there in 5 moves"));
    EXPECT_TRUE(denies({.verb = Verb::move, .to = Tile{40, 0}}, "You know of no floor there."));
    EXPECT_TRUE(denies({Verb::change_row}, "no rows"));
    EXPECT_TRUE(denies({.verb = Verb::attack, .target = 7}, "No foe 7"));
    play({Verb::move, Dir::up});
    EXPECT_EQ(combat().battle->moves_left, 4);
    EXPECT_EQ(go({4, 1}).front().tiles, (std::vector<Tile>{{2, 1}, {3, 1}, {4, 1}}));
    play({Verb::attack});
    EXPECT_EQ(combat().order.front(), archer);
}

TEST_F(Battles, GearAddsToTheMovesThatAHeroHasByDefault) {
    catalogue.items["axe"].stats = {{"move", 2}, {"reach", 1}};
    catalogue.heroes["guard"].items = {"axe"};
    face_a_post();
    engage();
    EXPECT_EQ(combat().battle->moves_left, 7);
    EXPECT_EQ(measures_of(game, guard).reach, 2);
}

TEST_F(Battles, AZoneEndsAMoveAndLeavingItDrawsOneBlow) {
    alone("guard");
    face_a_post();
    engage();
    EXPECT_EQ(zones_of_control(game).bounds(), (Rect{4, 1, 3, 3}));
    EXPECT_TRUE(denies({.verb = Verb::move, .to = Tile{7, 2}}, "A foe or a hazard ends the move"));
    go({4, 2});
    EXPECT_TRUE(denies({Verb::move, Dir::left}, "no moves left"));
    pass(1);
    EXPECT_TRUE(ahead({Verb::move, Dir::up}).blows.empty());
    ASSERT_EQ(ahead({Verb::move, Dir::left}).blows.size(), 1U);
    EXPECT_TRUE(contains(told(play({Verb::move, Dir::left}), EventKind::acted), "Orc strikes as"));
    EXPECT_FALSE(state().fighter(first_foe).has_free_blow);
}

TEST_F(Battles, MudAndWaterSlowAWalkerAndSpoilItsBlow) {
    alone("guard");
    face_a_post();
    set_ground("mud", {3, 0, 1, 5});
    set_ground("water", {4, 0, 1, 5});
    set_ground("chasm", {1, 0, 1, 5});
    engage();
    EXPECT_TRUE(denies({Verb::move, Dir::left}, "cannot walk on the chasm"));
    EXPECT_EQ(ahead({.verb = Verb::move, .to = Tile{4, 2}}).cost, 4);
    go({4, 2});
    EXPECT_EQ(odds_of_attack(), "65: standing in water");
}

TEST_F(Battles, ALowWallShieldsTheOneBehindItAndNotTheOneBefore) {
    alone("archer");
    catalogue.monsters["orc"].stats["range"] = 1;
    face_a_post();
    for (int y = 1; y <= 3; ++y) must(map.level.set_mark(east_of(4, y), MarkKind::low_wall));
    engage();
    EXPECT_EQ(odds_of_attack(), "40: cover");
    EXPECT_EQ(odds(blow_between(game, first_foe, at('a'), guard, position())), "80:");
    EXPECT_EQ(odds(blow_between(game, guard, {7, 2}, first_foe, at('a'))), "80:");
    EXPECT_EQ(odds(blow_between(game, guard, {6, 2}, first_foe, at('a'))), "80:")
        << "it shoots too";
}

TEST_F(Battles, AnAllyOppositeFlanksAndAFoeBesideSpoilsAShot) {
    face_a_post();
    engage();
    go({4, 2});
    play({Verb::wait});
    EXPECT_EQ(odds(blow_between(game, archer, {6, 2}, first_foe, at('a'))),
              "75: flanked an enemy too close");
    EXPECT_EQ(odds(blow_between(game, archer, {6, 1}, first_foe, at('a'))),
              "55: an enemy too close");
}

TEST_F(Battles, BlowsLandAsOftenAndAsHardAsForecast) {
    alone("archer");
    catalogue.heroes["archer"].stats = {
        {"health", 9000}, {"attack", 8}, {"speed", 9}, {"range", 1}};
    catalogue.monsters["orc"].stats = {{"health", 9000}, {"defence", 2}};
    face_a_post();
    must(map.level.set_mark(east_of(4, 2), MarkKind::low_wall));
    engage();
    const Blow blow = ahead({Verb::attack}).blows.at(0);
    std::multiset<int> wounds;
    int misses = 0;
    for (int shot = 0; shot < 1000; ++shot) {
        for (const Event& event : play({Verb::attack})) {
            if (event.who != first_foe) continue;
            misses += int{event.kind == EventKind::missed};
            if (event.kind == EventKind::hurt && !contains(event.text, "critical"))
                wounds.insert(event.amount);
        }
    }
    EXPECT_NEAR(1000 - misses, blow.chance * 10, 45);
    EXPECT_EQ(std::pair(*wounds.begin(), *wounds.rbegin()), std::pair(blow.least, blow.most));
}

TEST_F(Battles, DarknessHidesAFoeUntilATorchLandsBesideIt) {
    alone("archer");
    catalogue.heroes["archer"].stats["light"] = 2;
    catalogue.heroes["archer"].skills = {"flare"};
    catalogue.skills["flare"] = {.name = "Flare", .effect = {.light = 3}};
    face_a_post();
    must(map.level.set_scenery({.ambient = Color::rgb(0x000000)}));
    EXPECT_TRUE(contains(told(engage(), EventKind::fight_began), "something in the dark"));
    EXPECT_TRUE(foes_in_sight(game).empty());
    EXPECT_TRUE(denies({Verb::attack}, "No foe 0 is in sight."));
    play({Verb::move, Dir::right});
    EXPECT_EQ(odds_of_attack(), "70: dim light");
    play({.verb = Verb::skill, .id = "flare", .to = Tile{5, 1}});
    EXPECT_EQ(odds_of_attack(), "80:");
}

TEST_F(Battles, SmokeBlocksSightBothWaysUntilItClears) {
    alone("archer");
    catalogue.heroes["archer"].skills = {"fume"};
    catalogue.skills["fume"] = {.name = "Fume", .effect = {.smoke = 2}};
    face_a_post();
    engage();
    const int health = state().heroes[0].health;
    const Events events = play({.verb = Verb::skill, .id = "fume", .to = Tile{3, 2}});
    EXPECT_EQ(events.front().tiles.size(), 9U);
    EXPECT_EQ(state().heroes[0].health, health);
    EXPECT_TRUE(foes_in_sight(game).empty());
    EXPECT_TRUE(contains(told(pass(1), EventKind::field), "The smoke clears."));
    EXPECT_EQ(foes_in_sight(game), std::vector{0});
}

TEST_F(Battles, ABurstHitsFriendAndFoeAndLaysItsFieldOnlyOnThem) {
    catalogue.skills["ignite"].effect = {.damage = 3, .field = "fire", .shape = AreaShape::burst};
    face_a_post();
    put("orc", {8, 2});
    engage();
    go({4, 2});
    play({Verb::wait});
    EXPECT_TRUE(denies({.verb = Verb::skill, .id = "ignite"}, "needs a tile"));
    const Command burst{.verb = Verb::skill, .id = "ignite", .to = at('a')};
    const Forecast told_ahead = ahead(burst);
    EXPECT_EQ(told_ahead.area.size(), 9U);
    ASSERT_EQ(told_ahead.blows.size(), 2U);
    EXPECT_EQ(told(play(burst), EventKind::field), "Fire on Guard.Fire on Orc.Fire:Fire:");
    EXPECT_LE(combat().foes[0].health, 30 - 3 - 4);
    EXPECT_EQ(combat().foes[1].health, 30);
}

TEST_F(Battles, AConeStopsAtAWall) {
    alone("archer");
    catalogue.skills["ignite"].effect = {.damage = 3, .shape = AreaShape::cone, .length = 6};
    face_a_post();
    for (int y = 0; y < 5; ++y) must(map.level.set_mark(east_of(5, y), MarkKind::window));
    put("orc", {6, 2});
    engage();
    ASSERT_EQ(foes_in_sight(game).size(), 2U);
    play({.verb = Verb::skill, .id = "ignite", .to = Tile{3, 2}});
    EXPECT_LT(combat().foes[0].health, 30);
    EXPECT_EQ(combat().foes[1].health, 30);
    EXPECT_TRUE(denies({.verb = Verb::attack, .target = 1}, "A wall or a window shields Orc 2."));
}

TEST_F(Battles, AShoveEndsInAPitOrAChasmOrAgainstAWall) {
    alone("guard");
    for (const std::string end : {"down the pit", "into the chasm", "something hard"}) {
        face_a_post();
        if (end == "down the pit")
            must(map.level.set_contents({7, 2}, {.link = Link{LinkKind::pit, {0, 0}}}));
        if (end == "into the chasm") set_ground("chasm", {6, 0, 1, 5});
        if (end == "something hard") must(map.level.set_mark(east_of(6, 2), MarkKind::wall));
        engage();
        go({4, 2});
        EXPECT_TRUE(contains(ahead({Verb::shove}).notes.at(0), end));
        std::string pushed;
        while (pushed.empty()) pushed = told(play({Verb::shove}), EventKind::pushed);
        EXPECT_TRUE(contains(pushed, end));
        EXPECT_EQ(state().progress.monsters_slain, end == "something hard" ? 0 : 1);
    }
    EXPECT_EQ(place_of(first_foe), (Tile{6, 2}));
    EXPECT_EQ(combat().foes[0].health, 26);
}

TEST_F(Battles, APushMovesThoseInALineAlikeWhicheverCameFirst) {
    alone("archer");
    catalogue.heroes["archer"].stats["speed"] = 9;
    catalogue.skills["ignite"].effect = {.shape = AreaShape::line, .push = 2};
    face_a_post();
    put("orc", {6, 2});
    engage();
    const Command gale{.verb = Verb::skill, .id = "ignite", .to = Tile{3, 2}};
    EXPECT_TRUE(ahead(gale).notes.empty());
    EXPECT_EQ(told(play(gale), EventKind::hurt), "");
    EXPECT_EQ(place_of(first_foe), (Tile{7, 2}));
}

TEST_F(Battles, AFoeHiddenInSmokeLeavesNoGapInTheMoves) {
    alone("guard");
    catalogue.heroes["guard"].skills = {"fume"};
    catalogue.skills["fume"] = {.name = "Fume", .cost = 0, .effect = {.smoke = 3}};
    face_a_post();
    engage();
    play({.verb = Verb::skill, .id = "fume", .to = at('a')});
    ASSERT_TRUE(foes_in_sight(game).empty());
    go(at('a'));
    EXPECT_EQ(place_of(guard), (Tile{4, 2}));
    EXPECT_EQ(foes_in_sight(game), std::vector{0});
}

TEST_F(Battles, AGiantIsTooBigToShove) {
    alone("guard");
    draw(yard);
    put("giant", {3, 1}, {2, 2});
    engage();
    EXPECT_TRUE(denies({Verb::shove}, "too big"));
}

TEST_F(Battles, AHiddenTrapStopsAndHurtsOnlyTheOneWhoTreadsOnIt) {
    face_a_post();
    must(map.level.add_entity({.at = {3, 2}, .kind = "trap", .name = "spikes", .blocking = false}));
    engage();
    EXPECT_EQ(ahead({.verb = Verb::move, .to = Tile{4, 2}}).path.size(), 3U);
    go({4, 2});
    EXPECT_EQ(place_of(guard), (Tile{3, 2}));
    EXPECT_EQ(state().heroes[0].health, 94);
    EXPECT_EQ(state().heroes[1].health, 50);
}

TEST_F(Battles, AFallenHeroLeavesTheMapAndAPotionBringsItBack) {
    catalogue.heroes["guard"].stats["health"] = 1;
    catalogue.heroes["guard"].items = {"potion"};
    face_a_post();
    engage();
    while (state().fighter(guard).standing()) play({Verb::wait});
    EXPECT_EQ(hero_tiles().size(), 1U);
    const Events events = play({.verb = Verb::use, .id = "potion"});
    EXPECT_EQ(told(events, EventKind::healed), "Guard recovers 1.");
    EXPECT_EQ(std::ranges::find(events, EventKind::moved, &Event::kind)->tiles,
              std::vector{place_of(guard)});
}

TEST_F(Battles, ThePartyCanFallOnASleeperFromAfar) {
    face_a_post();
    catalogue.monsters["orc"].sleep_chance = 100;
    begin({.fights = Fights::map});
    const Command shot{.verb = Verb::attack, .to = at('a')};
    EXPECT_EQ(std::ranges::count(game.commands(), shot), 1);
    EXPECT_TRUE(denies({.verb = Verb::attack, .to = Tile{0, 0}}, "no monster"));
    EXPECT_TRUE(contains(told(play(shot), EventKind::fight_began), "off guard"));
    EXPECT_EQ(combat().order, (std::vector{guard, archer}));
    play({Verb::wait});
    EXPECT_EQ(odds_of_attack(), "95: unaware");
    play({Verb::attack});
    play({Verb::wait});
    EXPECT_EQ(odds_of_attack(), "80:");
}

TEST_F(Battles, FightsInRowsRefuseWhatIsForTheMap) {
    face_a_post();
    begin();
    walk("rr");
    ASSERT_EQ(game.mode(), Mode::combat);
    EXPECT_FALSE(state().in_battle());
    EXPECT_TRUE(denies({Verb::shove}, "fights on the map"));
    EXPECT_TRUE(foes_in_sight(game).empty());
}

}  // namespace
}  // namespace edgewise::game
