#include "program.hpp"

namespace edgewise {
namespace {

class BattleMapCommands : public Program {
protected:
    void SetUp() override {
        write("la tombe (1).JSON",
              "\xEF\xBB\xBF"
              R"({"title": "Tomb <1>",
            "rects": [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 3, "y": 1, "w": 1, "h": 1}, {"x": 4, "y": 0, "w": 2, "h": 3}],
            "doors": [{"x": 3, "y": 1, "dir": {"x": 1, "y": 0}, "type": 6}],
            "notes": [{"text": "A mimic", "ref": "1", "pos": {"x": 1.5, "y": 1.5}}]})");
    }

    const std::string tomb = "'la tombe (1).JSON'";
};

TEST_F(BattleMapCommands, TheGameMasterGetsTheKeyAndPlayersDoNot) {
    EXPECT_EQ(run("render " + tomb + " -o gm.svg").status, 0);
    EXPECT_TRUE(contains(read("gm.svg"), "A mimic"));
    EXPECT_TRUE(
        contains(run("render " + tomb + " -o players.svg --player").err, "hides 7 of 16 tiles"));
    write("plain.json", R"({"title": "Tomb <1>", "rects": [{"x": 0, "y": 0, "w": 3, "h": 3}]})");
    EXPECT_EQ(run("render plain.json -o plain.svg --no-numbers").status, 0);
    EXPECT_EQ(read("players.svg"), read("plain.svg"));
}

TEST_F(BattleMapCommands, ConvertSubdividesAndSaysWhatWasLost) {
    EXPECT_TRUE(contains(run("convert " + tomb + " out.DD2VTT --subdivide 2 --cell 8").err,
                         "secret doors"));
    EXPECT_EQ(answer("info out.DD2VTT", "format"), "\"uvtt\"");
    EXPECT_TRUE(contains(answer("info out.DD2VTT", "levels"), "\"bounds\":[0,0,14,8]"));
    EXPECT_EQ(answer("convert " + tomb + " scene.json --to foundry --cell 8 --picture-prefix maps",
                     "files"),
              R"(["scene.json","scene-key.json","scene-map.png"])");
    EXPECT_TRUE(contains(read("scene.json"), "maps/scene-map.png"));
}

TEST_F(BattleMapCommands, PrintsInBothStyles) {
    for (const char* options :
         {"--paper letter --square 25mm", "--style tiles --one-page --cell 8"}) {
        EXPECT_EQ(run("render " + tomb + " -o map.pdf " + options).status, 0);
        EXPECT_TRUE(read("map.pdf").starts_with("%PDF"));
    }
}

TEST_F(BattleMapCommands, OptionsThatWouldDoNothingAreRefused) {
    EXPECT_TRUE(rejects("render " + tomb + " -o map.png --paper letter", "--paper is for a .pdf"));
    EXPECT_TRUE(
        rejects("render " + tomb + " -o map.png --style plan --minimap", "for the style tiles"));
    EXPECT_TRUE(rejects("convert " + tomb + " out.json --subdivide 0", "1 to 16"));
}

}  // namespace
}  // namespace edgewise
