#include "edgewise/saves/saved_game.hpp"

#include "edgewise/map/assets.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/store/files.hpp"
#include "support/testing.hpp"

namespace edgewise::game {
namespace {

class SavedGames : public testing::Test {
protected:
    /// In a fight, with a field in force.
    void SetUp() override {
        Level level = sketch("+-+-+-+\n|< . >|\n+-+-+-+").level;
        must(level.add_entity({.at = {1, 0}, .kind = "monster", .name = "slime"}));
        must(level.set_assets({{{"floor", {std::make_shared<const std::string>("pixels")}}}}));
        must(level.set_scenery({.backdrop = Backdrop{"floor", {0, 0}, {3, 1}}}));
        must(game.start(Dungeon::of(level), {.seed = 0xFFFFFFFFFFFFFFF1}));
        must(game.play({Verb::move, Dir::right}));
        must(game.play({Verb::defend}));
        must(game.play({.verb = Verb::skill, .id = "fireball"}));
        text = must(write_game(game));
    }

    std::string edited(std::string_view from, std::string_view to) const {
        std::string copy = text;
        return copy.replace(copy.find(from), from.size(), to);
    }

    Game game{built_in_catalogue()};
    std::string text;
};

TEST_F(SavedGames, AFightComesBackAsItWas) {
    const ScratchFolder folder;
    must(save_game(game, folder / "a.ewgame"));
    const Game loaded = must(load_game(folder / "a.ewgame"));
    EXPECT_EQ(loaded.hash(), game.hash());
    EXPECT_EQ(loaded.state().combat->fields.at(0).kind, "blaze");
    EXPECT_EQ(must(write_game(loaded)), text);
    EXPECT_TRUE(refused(write_game(Game(built_in_catalogue())), "no game"));
}

TEST_F(SavedGames, PicturesAreKeptButWrittenOnce) {
    EXPECT_EQ(text.find("cGl4ZWxz"), text.rfind("cGl4ZWxz"));
    const Game loaded = must(parse_game(text));
    EXPECT_EQ(*loaded.state().exploration->level().assets().find("floor")->bytes, "pixels");
    EXPECT_TRUE(loaded.state().exploration->level().scenery().backdrop);
}

TEST_F(SavedGames, ARefusedSaveLeavesTheOldFileWhole) {
    const ScratchFolder folder;
    must(save_game(game, folder / "a.ewgame"));
    must(game.quit());
    must(game.start({.levels = {open_room(2, 1)}, .name = "\xFF"}));
    EXPECT_TRUE(refused(save_game(game, folder / "a.ewgame"), "a.ewgame"));
    EXPECT_EQ(must(read_file(folder / "a.ewgame")), text);
    EXPECT_EQ(folder.file_count(), 1);
}

TEST_F(SavedGames, DamageIsRefusedWithItsPlace) {
    const std::vector<std::array<const char*, 3>> faults{
        {"\"version\": 2", "\"version\": 3", "/version: version 3 needs a later release"},
        {"edgewise-game", "edgewise", "not a saved game"},
        {R"("mode": "combat")", R"("mode": "victory")", "/state: its mode and its fight disagree"},
        {R"("kind": "knight")", R"("kind": "bard")",
         "/state/heroes: the catalogue has no \"bard\""},
        {R"("rank": 1, "health")", R"("rank": "x", "health")",
         "/state/heroes/0/rank: expected a number"},
        {"\"level_index\": 0", "\"level_index\": 1",
         "/state/exploration: its level_states do not match"},
        {"\"party\": 2", "\"party\": 9", "the party is not on its level"},
        {"\"index\": 3", "\"index\": 4",
         "/state/combat: its order names a fighter who is not there"},
        {R"("kind": "blaze")", R"("kind": "fog")", "the field \"fog\""},
        {"{\"potion\": 1}", "{\"pie\": 1}", "/state/inventory: there is no item \"pie\""},
        {R"("verb": "defend")", R"("verb": "sing")", "/commands/1/verb"},
        {R"(type=\"key\")", R"(type=\"quay\")", "/catalogue: line"},
        {"\"rects\": [[0, 0, 3, 1]]", "\"rects\": 1", "/dungeon/levels/0/rooms/0/rects"},
    };
    for (const auto& [from, to, message] : faults) {
        EXPECT_TRUE(refused(parse_game(edited(from, to)), message));
    }
    EXPECT_TRUE(refused(parse_game(text.substr(0, text.size() / 2)), "line"));
}

TEST_F(SavedGames, DamageToAFightOnTheMapIsRefusedWithItsPlace) {
    text = must(read_file(source_folder() / "tests/fuzz/seeds/saved-game/battle.ewgame"));
    ASSERT_TRUE(must(parse_game(text)).state().in_battle());
    const std::vector<std::array<const char*, 3>> faults{
        {R"("entity": 3, "at": [0, 1])", R"("entity": 3, "at": [2, 1])",
         "/state/combat/battle: guard is not where"},
        {R"("entity": 1, "at": [1, 0])", R"("at": [1, 0])", "goblin is not where"},
        {R"("party": 2)", R"("party": 3)", "the hero who is to act"},
        {R"("leader": 2)", R"("leader": 1)", "not kept for its heroes"},
        {R"("moves_left": 5)", R"("moves_left": 5000)", "out of range"},
        {R"("only": [0])", R"("only": [2])", "lies on a fighter who is not there"},
        {R"("fights": "map")", R"("fights": "rows")", "not those of its options"},
    };
    for (const auto& [from, to, message] : faults)
        EXPECT_TRUE(refused(parse_game(edited(from, to)), message));
}

TEST_F(SavedGames, AreToldFromMapsEvenWhenCutShort) {
    EXPECT_TRUE(is_saved_game(text.substr(0, 60)));
    EXPECT_FALSE(is_saved_game(R"({"format": "edgewise", "name": "edgewise-game"})"));
}

TEST_F(SavedGames, AReplayCatchesAChangedStateSeedOrLog) {
    const Verdict verdict = must(verify_replay(text));
    EXPECT_TRUE(verdict.verified());
    EXPECT_EQ(verdict.replayed_hash, game.hash());
    EXPECT_EQ(verdict.commands, 3);
    EXPECT_FALSE(must(verify_replay(edited("\"gold\": 0", "\"gold\": 500"))).verified());
    EXPECT_FALSE(must(verify_replay(edited("18446744073709551601", "7"))).verified());
    EXPECT_TRUE(
        contains(must(verify_replay(edited(R"("verb": "defend")", R"("verb": "search")"))).problem,
                 "command 2 (search) is refused"));
}

TEST_F(SavedGames, OtherRulesLoadButDoNotReplay) {
    const std::string older = edited("\"rules\": 1", "\"rules\": 0");
    EXPECT_EQ(must(parse_game(older)).hash(), game.hash());
    EXPECT_TRUE(refused(verify_replay(older), "under rules 0"));
}

}  // namespace
}  // namespace edgewise::game
