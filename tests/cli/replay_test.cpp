#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "program.hpp"

namespace edgewise {
namespace {

using GameCommands = Program;

TEST_F(GameCommands, ReplayVerifiesASaveAndCatchesACheat) {
    game::Game played(game::built_in_catalogue());
    must(played.start(Dungeon::of(open_room(20, 20)), {.seed = 4, .stock = true}));
    for (int i = 0; i < 30; ++i) must(played.play(played.commands().front()));
    std::string text = must(game::write_game(played));
    write("a.ewgame", text);
    EXPECT_EQ(answer("replay a.ewgame", "verified"), "true");
    EXPECT_EQ(answer("replay a.ewgame", "commands"), "30");
    EXPECT_TRUE(contains(run("replay a.ewgame").out, "Verified: 30 commands"));

    write("b.ewgame", text.insert(text.find("\"secrets_found\": ") + 17, "1e"));
    const Outcome cheat = run("replay b.ewgame");
    EXPECT_EQ(cheat.status, 1);
    EXPECT_TRUE(contains(cheat.out, "Not verified"));

    write("map.json", R"({"format": "edgewise"})");
    EXPECT_TRUE(rejects("replay map.json", "map.json: this is not a saved game"));
}

TEST_F(GameCommands, CatalogueWritesTheBuiltInOneAndChecksAnother) {
    EXPECT_EQ(run("catalogue -o mine.xml").status, 0);
    EXPECT_EQ(read("mine.xml"), game::built_in_catalogue_xml());
    EXPECT_EQ(answer("catalogue mine.xml", "traps"), R"(["spikes"])");
    write("bad.xml", "<catalogue>\n<item id='a' type='wand'/></catalogue>");
    EXPECT_TRUE(rejects("catalogue bad.xml", "bad.xml: line 2: type must be"));
}

}  // namespace
}  // namespace edgewise
