#include "edgewise/formats/formats.hpp"
#include "edgewise/game/guide.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "support/testing.hpp"

namespace edgewise::game {
namespace {

class RealMaps : public RealFiles {
protected:
    static void play_each(std::string_view folder, std::string_view ending) {
        for (const std::filesystem::path& path : files(folder, ending)) {
            SCOPED_TRACE(path.string());
            Game game(built_in_catalogue());
            must(game.start(must(import_file(path)).dungeon, {.rank = 30, .stock = true}));
            for (int step = 0; step < 40 && !game.commands().empty(); ++step) {
                const std::vector<Dir> way = route_onward(game);
                must(game.play(way.empty() ? game.commands().front()
                                           : Command{Verb::move, way.front()}));
            }
            EXPECT_GT(game.state().exploration->fog().explored.size(), 1);
            EXPECT_EQ(must(verify_replay(must(write_game(game)))).replayed_hash, game.hash());
        }
    }
};

TEST_F(RealMaps, MazesPlaySaveAndReplay) {
    play_each("micromouse", ".txt");
}

TEST_F(RealMaps, GeneratedDungeonsPlaySaveAndReplay) {
    play_each("watabou", ".json");
    play_each("donjon", ".json");
}

TEST_F(RealMaps, BattleMapsPlaySaveAndReplay) {
    play_each("uvtt", ".dd2vtt");
    play_each("foundry", ".json");
}

TEST_F(RealMaps, LevelEditorsMapsPlaySaveAndReplay) {
    play_each("gridcartographer", ".json");
}

}  // namespace
}  // namespace edgewise::game
