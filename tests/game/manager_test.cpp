#include <algorithm>

#include "edgewise/gen/generate.hpp"
#include "playing.hpp"

namespace edgewise::game {
namespace {

using Manager = Playing;

TEST(Modes, OnlyTheDrawnArrowsAreLegal) {
    using enum Mode;
    const std::set<std::pair<Mode, Mode>> arrows{
        {menu, exploration}, {exploration, combat}, {exploration, victory}, {exploration, defeat},
        {exploration, menu}, {combat, exploration}, {combat, defeat},       {combat, menu},
        {victory, menu},     {defeat, menu}};
    for (const Mode from : {menu, exploration, combat, victory, defeat}) {
        for (const Mode to : {menu, exploration, combat, victory, defeat}) {
            EXPECT_EQ(may_follow(from, to), arrows.contains({from, to}))
                << to_string(from) << " to " << to_string(to);
        }
    }
}

TEST_F(Manager, EachManagerLivesOnlyInItsModes) {
    game = Game(catalogue);
    EXPECT_FALSE(state().exploration);
    EXPECT_TRUE(denies({Verb::wait}, "No game"));
    EXPECT_TRUE(refused(game.quit(), "from menu to menu"));

    draw("+-+-+-+\n|< a >|\n+-+-+-+");
    put("orc", at('a'));
    begin();
    EXPECT_TRUE(state().exploration && !state().combat);
    EXPECT_TRUE(refused(game.start(Dungeon::of(map.level)), "not from exploration"));
    EXPECT_TRUE(denies({Verb::attack}, "no fight"));
    walk("r");
    EXPECT_TRUE(game.mode() == Mode::combat && state().combat);
    EXPECT_TRUE(denies({Verb::move, Dir::left}, "middle of a fight"));
    while (game.mode() == Mode::combat) play({Verb::attack});
    EXPECT_FALSE(state().combat);

    walk("rr");
    EXPECT_TRUE(contains(told(play({Verb::take_stairs}), EventKind::victory), "5 gold"));
    EXPECT_TRUE(denies({Verb::wait}, "over"));
    must(game.quit());
    EXPECT_TRUE(!state().exploration && state().heroes.empty() && game.record().commands.empty());
}

TEST_F(Manager, AFailedStartLeavesTheMenuAsItWas) {
    game = Game(catalogue);
    EXPECT_TRUE(refused(game.start(Dungeon::of(Level())), "no floor"));
    EXPECT_TRUE(refused(game.start(Dungeon::of(open_room(2, 2)), {.rank = 100}), "from 1 to 99"));
    EXPECT_EQ(game.hash(), Game(catalogue).hash());
    EXPECT_TRUE(refused(Game({}).start(Dungeon::of(open_room(2, 2))), "number of heroes"));
}

TEST_F(Manager, ABareMapGetsAStartAndAnExitInItsPartWithDoors) {
    draw(R"(
        +-+-+-+-+-+
        |. . . . .|
        +-+-+-+-+ +
        |a .Db|. .|
        +-+-+-+-+-+
    )");
    begin();
    EXPECT_EQ(position(), at('b'));
    EXPECT_EQ(level().details().exit, at('a'));
}

TEST_F(Manager, UnknownNamesGetStandIns) {
    draw("+-+-+-+-+\n|< a bLc|\n+ + + +-+\n|d . .|\n+-+-+-+");
    must(map.level.set_mark(east_of(2, 0), Door{.state = DoorState::locked, .key = "bone_flute"}));
    lay("bone_flute", {0, 0});
    lay("odd vase", {0, 0});
    const EntityId troll = put("cave troll", at('a'), {2, 2});
    const EntityId named = put("Witch of the West", at('c'));
    begin();
    EXPECT_EQ(exploration().monster(troll)->kind, "giant");
    EXPECT_EQ(exploration().monster(named)->kind, "witch");
    play({Verb::pick_up});
    EXPECT_EQ(state().progress.gold, 10);
    EXPECT_TRUE(denies({.verb = Verb::drop, .id = "bone_flute"}, "cannot be dropped"));
    EXPECT_TRUE(contains(told(walk("r"), EventKind::fight_began), "Cave troll"));
}

TEST_F(Manager, APlayersTokenMarksTheStartAndMakesWay) {
    map.level = open_room(5, 5);
    must(map.level.add_entity({.at = {2, 3}, .name = "Ann", .faction = "party"}));
    begin();
    EXPECT_EQ(position(), (Tile{2, 3}));
    EXPECT_EQ(level().entities().size(), 1);
}

TEST_F(Manager, StocksOnlyWhenAskedAndAwayFromTheStart) {
    map.level = open_room(30, 30);
    begin();
    EXPECT_TRUE(exploration().level_states[0].monsters.empty() && level().contents().empty());
    begin({.stock = true});
    EXPECT_GT(exploration().level_states[0].monsters.size(), 10U);
    EXPECT_GT(level().contents().size(), 10U);
    EXPECT_EQ(level().entities().within(position(), 5).size(), 1U);
}

TEST_F(Manager, ListsExactlyTheCommandsThatPlayAccepts) {
    map.level = must(generate({.style = Style::board, .seed = 3, .rooms = 9})).levels[0];
    catalogue.heroes["guard"].items = {"potion", "potion", "bomb", "axe", "knife", "key"};
    begin({.stock = true});
    Rng rng(1);
    std::set<Verb> used;
    for (int step = 0; step < 1500 && !game.commands().empty(); ++step) {
        const std::vector<Command> legal = game.commands();
        for (int verb = 0; verb <= static_cast<int>(Verb::add_room); ++verb) {
            const Command command{static_cast<Verb>(verb), random_dir(rng)};
            const bool listed = std::ranges::any_of(legal, [&](const Command& each) {
                return each.verb == command.verb &&
                       (each.dir == command.dir || each.dir == Dir::none);
            });
            ASSERT_EQ(game.check(command).has_value(), listed) << to_string(command);
        }
        const Command chosen = rng.percent(60) ? legal[rng.below(2)] : rng.pick(legal);
        if (chosen.verb == Verb::take_stairs) continue;
        used.insert(chosen.verb);
        play(chosen);
    }
    EXPECT_GE(used.size(), 12U);
    EXPECT_EQ(must(Game::replay(game.record())).hash(), game.hash());
}

/// If this fails, old replays no longer hold: raise play_rules_version with the new hash.
TEST_F(Manager, AKnownGameHasTheSameHashEverywhere) {
    map.level = open_room(24, 24);
    begin({.seed = 42, .stock = true});
    Rng rng(42);
    for (int step = 0; step < 600; ++step) {
        const Command walk{Verb::move, random_dir(rng)};
        for (const Command& command :
             {Command{Verb::pick_up}, Command{.verb = Verb::attack, .target = step % 3}, walk}) {
            if (game.play(command)) break;
        }
    }
    EXPECT_GT(state().progress.monsters_slain, 0);
    EXPECT_EQ(std::pair(play_rules_version, game.hash()),
              std::pair(1, std::uint64_t{13521376024774567383U}));
}

}  // namespace
}  // namespace edgewise::game
