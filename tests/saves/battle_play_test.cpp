// Whole games with fights on the map. EDGEWISE_SEEDS=500 plays that many of each kind.
#include <algorithm>
#include <iostream>

#include "edgewise/game/battle.hpp"
#include "edgewise/game/guide.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "edgewise/store/files.hpp"
#include "player.hpp"
#include "support/testing.hpp"
#include "tactician.hpp"

namespace edgewise::game {
namespace {

Dungeon dungeon_named(std::string_view name, std::uint64_t seed) {
    if (name == "map_tutorial") return map_tutorial();
    GenerateOptions options{
        .style = static_cast<Style>(std::ranges::find(style_names, name) - style_names.begin())};
    options.seed = seed;
    return must(generate(options));
}

Game game_on(Dungeon dungeon, std::uint64_t seed, int rank = 1,
             const Catalogue& catalogue = built_in_catalogue()) {
    Game game(catalogue);
    must(game.start(std::move(dungeon),
                    {.seed = seed, .rank = rank, .stock = true, .fights = Fights::map}));
    return game;
}

/// By tiles and edges, with none of the game's or the level's own checks.
std::string first_misplaced(const Game& game) {
    const Level& level = game.state().exploration->level();
    std::set<Tile> covered;
    int heroes = 0;
    for (const EntityId id : level.entities().ids()) {
        const Entity& entity = *level.entities().find(id);
        if (!entity.blocking && !entity.is_creature()) continue;
        heroes += int{entity.kind == "hero"};
        for (const Tile tile : entity.footprint()) {
            if (!covered.insert(tile).second) return entity.name + " overlaps";
            if (!level.layout().is_tile_valid(tile)) return entity.name + " is off the floor";
            if (entity.kind == "hero" && level.ground().at(tile) == "chasm") return "a hero floats";
        }
    }
    const auto on_map = std::ranges::count_if(game.state().heroes,
                                              [](auto& hero) { return hero.entity.has_value(); });
    return heroes == (game.state().combat ? on_map : 1) ? "" : "there are stray heroes";
}

/// A verb first and then one of its forms, or nearly all would be moves and throws.
Command any_of(const std::vector<Command>& legal, Rng& rng) {
    std::map<Verb, std::vector<Command>> by_verb;
    for (const Command& command : legal) by_verb[command.verb].push_back(command);
    return rng.pick(
        std::next(by_verb.begin(), rng.below(static_cast<int>(by_verb.size())))->second);
}

/// Any command at all is legal exactly when its plainest form is listed, and else changes nothing.
void try_a_wild_command(Game& game, const std::vector<Command>& legal, Rng& rng) {
    const Tile near{rng.between(-8, 8), rng.between(-8, 8)};
    const Tile here = game.state().exploration->position();
    const Dir dir = rng.pick(all_dirs);
    const int target = rng.between(-1, 5);
    const Command wild = rng.pick(std::vector<Command>{
        {.verb = Verb::move,
         .to = here + near + near * int{std::abs(near.x) + std::abs(near.y) == 1}},
        {.verb = Verb::skill, .id = "fireball", .to = here + near},
        {.verb = Verb::skill, .id = "gust", .to = here + near},
        {.verb = Verb::skill, .id = "mend", .target = target},
        {.verb = Verb::attack, .target = target},
        {.verb = Verb::shove, .target = target},
        {Verb::move, dir},
        {Verb::hold, dir}});
    const bool is_listed = std::ranges::count(legal, wild) > 0;
    ASSERT_EQ(game.check(wild).has_value(), is_listed) << to_string(wild);
    if (is_listed) return;
    const std::uint64_t before = game.hash();
    ASSERT_FALSE(game.play(wild));
    ASSERT_EQ(game.hash(), before);
}

struct Tally {
    int fights = 0;
    int longest_fight = 0;
    int saves_in_fights = 0;
};

/// Explores with some purpose, so as to meet monsters, and fights at random.
void play_at_random(Game game, std::uint64_t seed, Tally& tally) {
    constexpr int most_rounds = 300;
    Rng rng(seed);
    for (int count = 0; count < 500 || game.state().combat; ++count) {
        if (game.mode() == Mode::victory || game.mode() == Mode::defeat) break;
        const std::vector<Command> legal = game.commands();
        ASSERT_FALSE(legal.empty());
        Command command = any_of(legal, rng);
        const bool fighting = game.state().in_battle();
        if (fighting) {
            try_a_wild_command(game, legal, rng);
            must(forecast(game, command));
            tally.longest_fight = std::max(tally.longest_fight, game.state().combat->round);
            ASSERT_LT(game.state().combat->round, most_rounds);
        } else if (const std::vector<Dir> way = route_onward(game);
                   !way.empty() && rng.percent(85)) {
            if (game.check({Verb::move, way.front()})) command = {Verb::move, way.front()};
        }
        const Events events = must(game.play(command));
        tally.fights +=
            static_cast<int>(std::ranges::count(events, EventKind::fight_began, &Event::kind));
        ASSERT_EQ(first_misplaced(game), "") << "after " << to_string(command);
        if (game.state().combat && rng.percent(2)) {
            const std::uint64_t hash = game.hash();
            game = must(parse_game(must(write_game(game))));
            ASSERT_EQ(game.hash(), hash);
            ++tally.saves_in_fights;
        }
    }
    const Verdict verdict = must(verify_replay(must(write_game(game))));
    ASSERT_EQ(verdict.problem, "");
    ASSERT_EQ(verdict.replayed_hash, game.hash());
}

class RandomBattles : public testing::TestWithParam<std::string_view> {};

TEST_P(RandomBattles, NeverStallOrOverlapAndReplayFromAnySave) {
    Tally tally;
    const int games = seed_count(6);
    for (int seed = 0; seed < games && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dungeon dungeon = dungeon_named(GetParam(), seed);
        if (seed % 3 == 2) must(dungeon.levels[0].set_scenery({.ambient = Color::rgb(0x000000)}));
        play_at_random(game_on(std::move(dungeon), seed, 1 + seed % 2 * 7), seed, tally);
    }
    std::cout << games << " games, " << tally.fights << " fights, the longest of "
              << tally.longest_fight << " rounds; " << tally.saves_in_fights
              << " saves in fights\n";
    EXPECT_GT(tally.fights, games / 2);
    EXPECT_GT(tally.saves_in_fights, 0);
}

INSTANTIATE_TEST_SUITE_P(On, RandomBattles,
                         testing::Values("map_tutorial", "tutorial", "raid", "board", "cave",
                                         "keep", "maze"),
                         [](const auto& named) { return std::string(named.param); });

TEST(BattlePlay, ACatalogueFromBeforeMapFightsPlaysOnTheMap) {
    const Catalogue old =
        must(load_catalogue(source_folder() / "tests/compatibility/0.1/catalogue.xml"));
    EXPECT_TRUE(contains(must(write_catalogue(old)), "version=\"1\""));
    Tally tally;
    for (int seed = 0; seed < 3; ++seed)
        play_at_random(game_on(dungeon_named("raid", seed), seed, 8, old), seed, tally);
    EXPECT_GE(tally.fights, 3);
}

bool wins(Game game, Command (*tactics)(const Game&)) {
    play_out(game, {}, tactics);
    return game.mode() == Mode::victory;
}

TEST(BattlePlay, TheTutorialIsMostlyWonWithNoSkills) {
    int won = 0;
    const int games = seed_count(10);
    for (int seed = 0; seed < games; ++seed)
        won += int{wins(game_on(map_tutorial(), seed), only_attack)};
    std::cout << won << " of " << games << " won\n";
    EXPECT_GE(won * 10, games * 8);
}

TEST(BattlePlay, AStrongPartyGetsOutOfCavesThoughChasmsBarTheWay) {
    for (int seed = 0; seed < seed_count(4); ++seed)
        EXPECT_TRUE(wins(game_on(dungeon_named("cave", seed), seed, 40), charge))
            << "seed " << seed;
}

TEST(BattlePlay, CoverAndDoorsWinMoreRaidsThanCharging) {
    int careful = 0;
    int charging = 0;
    const int games = seed_count(40);
    for (int seed = 0; seed < games; ++seed) {
        careful += int{wins(game_on(dungeon_named("raid", seed), seed), take_cover)};
        charging += int{wins(game_on(dungeon_named("raid", seed), seed), charge)};
    }
    std::cout << "Of " << games << " raids, cover and doors won " << careful << ", and charging "
              << charging << '\n';
    EXPECT_GE(careful - charging, games / 6);
}

}  // namespace
}  // namespace edgewise::game
