#include "playing.hpp"

namespace edgewise::game {
namespace {

class Fighting : public Playing {
protected:
    /// Lets it notice the party first, so that the fight is an even one.
    Events meet(std::string name, std::uint64_t seed = 0) {
        draw("+-+-+-+-+\n|. < a >|\n+-+-+-+-+");
        monster = put(std::move(name), at('a'));
        must(map.level.set_details({.start = Tile{1, 0}, .zones = zones}));
        begin({.seed = seed});
        wait(1);
        return walk("r");
    }
    const Combat& combat() const { return *state().combat; }

    static std::vector<Who> who(const Events& events, EventKind kind) {
        std::vector<Who> all;
        for (const Event& event : events) {
            if (event.kind == kind) all.push_back(*event.who);
        }
        return all;
    }

    static constexpr Who guard{Team::party, 0};
    static constexpr Who archer{Team::party, 1};
    static constexpr Who leader{Team::foes, 0};
    EntityId monster{};
    std::vector<Zone> zones;
};

TEST_F(Fighting, TurnsGoBySpeedAndTiesToTheParty) {
    meet("orc");
    EXPECT_EQ(combat().order, (std::vector{guard, leader, archer}));
    EXPECT_EQ(who(play({Verb::defend}), EventKind::acted), (std::vector{guard, leader}));
    catalogue.monsters["orc"].stats["speed"] = 5;
    meet("orc");
    EXPECT_EQ(combat().order, (std::vector{guard, archer, leader}));
}

TEST_F(Fighting, AMonsterCaughtOffGuardMissesTheFirstRound) {
    draw("+-+-+\n|< a|\n+-+-+");
    put("orc", at('a'));
    begin();
    walk("r");
    EXPECT_EQ(combat().order, (std::vector{guard, archer}));
}

TEST_F(Fighting, OnlyRangeReachesPastAFrontRow) {
    meet("witch");
    ASSERT_EQ(combat().foes.size(), 2U);
    EXPECT_TRUE(denies({.verb = Verb::attack, .target = 0}, "out of reach"));
    EXPECT_TRUE(denies({.verb = Verb::attack, .target = 2}, "no foe 2"));
    play({.verb = Verb::attack, .target = 1});
    EXPECT_EQ(who(play({.verb = Verb::attack, .target = 0}), EventKind::hurt).front(), leader);
}

TEST_F(Fighting, FoesRespectRows) {
    const auto victims = [&] {
        std::set<Who> hit;
        for (int turn = 0; turn < 40; ++turn) {
            for (const Who each : who(play({Verb::defend}), EventKind::hurt)) hit.insert(each);
        }
        return hit;
    };
    meet("orc");
    EXPECT_EQ(victims(), std::set{guard});
    play({Verb::change_row});
    EXPECT_EQ(victims(), (std::set{guard, archer}));
    catalogue.monsters["orc"].stats["range"] = 1;
    meet("orc");
    EXPECT_EQ(victims(), (std::set{guard, archer}));
}

TEST_F(Fighting, DamageIsAboutAttackLessDefenceAndDefendingHalvesIt) {
    catalogue.monsters["orc"].stats = {{"health", 9000}, {"attack", 40}, {"speed", 7}};
    catalogue.heroes["guard"].stats = {{"health", 9000}, {"defence", 10}, {"speed", 9}};
    for (const auto& [verb, mean] : {std::pair{Verb::attack, 32}, std::pair{Verb::defend, 16}}) {
        meet("orc");
        for (int turn = 0; turn < 400; ++turn) play({verb});
        // 40 on average, and half as much again one time in ten.
        EXPECT_NEAR((9000 - state().heroes[0].health) / 200.0, mean, 2);
    }
}

TEST_F(Fighting, AFieldActsForItsRoundsAndASkillCostsFocus) {
    meet("orc");
    const Command ignite{.verb = Verb::skill, .id = "ignite"};
    EXPECT_TRUE(denies(ignite, "Guard does not know"));
    play({Verb::defend});
    play(ignite);
    EXPECT_EQ(combat().foes[0].health, 26);
    play({Verb::defend});
    EXPECT_TRUE(denies(ignite, "needs 2 focus"));
    for (int turn = 0; turn < 5; ++turn) play({Verb::defend});
    EXPECT_EQ(combat().foes[0].health, 22);
    EXPECT_TRUE(combat().fields.empty());
    EXPECT_EQ(state().heroes[1].focus, 3);
}

TEST_F(Fighting, AZoneLaysItsFieldOnBothTeams) {
    zones = {{"flooded", {0, 0, 4, 1}}};
    meet("orc");
    EXPECT_EQ(stat(game.stats(guard), "speed"), 8);
    EXPECT_EQ(stat(game.stats(leader), "speed"), 6);
}

TEST_F(Fighting, WinningPaysAndClearsTheMap) {
    catalogue.heroes["guard"].items = {"bomb"};
    meet("witch");
    EXPECT_TRUE(
        contains(told(play({.verb = Verb::use, .id = "bomb"}), EventKind::promoted), "rank 2"));
    EXPECT_EQ(level().entities().find(monster), nullptr);
    EXPECT_EQ(state().progress.gold, 5);
    EXPECT_EQ(state().progress.monsters_slain, 2);
    EXPECT_EQ(state().inventory, (Table<int>{{"potion", 1}}));
    EXPECT_EQ(state().heroes[0].health, 110);
}

TEST_F(Fighting, FleeingMayFailAndLeavesTheFoeWoundedAndDazed) {
    int escapes = 0;
    for (int seed = 0; seed < 100; ++seed) {
        meet("orc", seed);
        play({Verb::attack});
        const int health = combat().foes[0].health;
        play({Verb::flee});
        if (game.mode() == Mode::combat) continue;
        ++escapes;
        wait(3);
        ASSERT_EQ(game.mode(), Mode::exploration);
        walk("r");
        ASSERT_EQ(combat().foes[0].health, health);
    }
    EXPECT_NEAR(escapes, 60, 15);
}

TEST_F(Fighting, TheGameIsLostWhenNoHeroStands) {
    catalogue.monsters["orc"].stats["attack"] = 1000;
    meet("orc");
    EXPECT_EQ(who(play({Verb::attack}), EventKind::fell), std::vector{guard});
    EXPECT_TRUE(contains(told(play({Verb::attack}), EventKind::defeat), "fallen"));
    EXPECT_TRUE(game.mode() == Mode::defeat && !state().combat && game.commands().empty());
}

}  // namespace
}  // namespace edgewise::game
