#include <algorithm>

#include "edgewise/gen/generate.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "player.hpp"
#include "support/testing.hpp"

namespace edgewise::game {
namespace {

Game started(const GenerateOptions& dungeon, int rank = 1) {
    Game game(built_in_catalogue());
    must(game.start(must(generate(dungeon)), {.seed = dungeon.seed, .rank = rank}));
    return game;
}

GenerateOptions raid(int seed) {
    return {.style = Style::raid,
            .seed = static_cast<std::uint64_t>(seed),
            .rooms = 8 + seed % 7,
            .locks = seed % 3,
            .levels = 1 + seed % 2};
}

TEST(Playthrough, ThePlayerWinsTheTutorial) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Game game = started({.style = Style::tutorial, .seed = seed});
        const Events events = play_out(game);
        ASSERT_EQ(game.mode(), Mode::victory) << "seed " << seed;
        EXPECT_GE(game.state().progress.fights_won, 1);
        EXPECT_TRUE(game.state().inventory.contains("iron_key"));
        EXPECT_GE(std::ranges::count(events, EventKind::note, &Event::kind), 4);
    }
}

/// In batches, so that each test stays short.
class StrongParty : public testing::TestWithParam<int> {};

TEST_P(StrongParty, ReachesTheExitOfTwentyRaids) {
    for (int seed = GetParam(); seed < GetParam() + 20; ++seed) {
        Game game = started(raid(seed), 30);
        play_out(game);
        ASSERT_EQ(game.mode(), Mode::victory) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(TwoHundredRaids, StrongParty, testing::Range(0, 200, 20));

TEST(Playthrough, TheNormalPartyWinsSomeRaidsAndLosesSome) {
    std::map<Mode, int> endings;
    for (int seed = 0; seed < 30; ++seed) {
        Game game = started(raid(seed));
        play_out(game);
        ++endings[game.mode()];
    }
    EXPECT_GE(endings[Mode::victory], 10);
    EXPECT_GE(endings[Mode::defeat], 3);
    EXPECT_EQ(endings[Mode::victory] + endings[Mode::defeat], 30);
}

TEST(Playthrough, SavingAndLoadingAtRandomChangesNothing) {
    std::map<Mode, int> saves;
    for (int seed = 0; seed < 5; ++seed) {
        Game straight = started(raid(seed));
        const Events expected = play_out(straight);

        Game interrupted = started(raid(seed));
        Rng rng(seed);
        const Events events = play_out(interrupted, [&](Game& game) {
            if (!rng.percent(2)) return;
            ++saves[game.mode()];
            game = must(parse_game(must(write_game(game))));
        });
        EXPECT_TRUE(events == expected) << "seed " << seed;
        EXPECT_EQ(interrupted.hash(), straight.hash());
        const std::string text = must(write_game(interrupted));
        EXPECT_TRUE(text == must(write_game(straight)));
        EXPECT_EQ(must(verify_replay(text)).replayed_hash, straight.hash());
    }
    EXPECT_GE(saves[Mode::exploration], 20);
    EXPECT_GE(saves[Mode::combat], 5);
}

}  // namespace
}  // namespace edgewise::game
