#include "cli/program.hpp"

namespace edgewise {
namespace {

class LevelEditorsCli : public Program {
protected:
    LevelEditorsCli() {
        write("inn.tmx", R"(<map width="3" height="2" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="inn" tilewidth="8" tileheight="8"><image source="inn.png"/></tileset>
            <layer name="Boards" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
            <layer name="Tables" width="3" height="2"><data encoding="csv">0,2,0,0,0,0</data></layer>
            <objectgroup><object class="hatch" x="16" y="8"><polyline points="0,0 0,8"/></object></objectgroup>
            </map>)");
    }
};

TEST_F(LevelEditorsCli, EveryCommandTakesTheTiledOptions) {
    const std::string route = " --from 0,0 --to 2,0 --moves 4";
    EXPECT_EQ(answer("path inn.tmx" + route, "length"), "2.0");
    EXPECT_EQ(answer("path --solid-layer Tables inn.tmx" + route, "length"), "4.0");
    EXPECT_EQ(
        answer("path inn.tmx --solid-layer tables --door-class gate --door-class hatch" + route,
               "length"),
        "null");
    EXPECT_TRUE(
        contains(answer("info inn.tmx --floor-layer Tables", "levels"), R"("floor_tiles":1,)"));
    EXPECT_TRUE(
        rejects("info inn.tmx --solid-layer Chairs", R"(inn.tmx: the map has no layer "Chairs")"));
}

TEST_F(LevelEditorsCli, SaysOnStandardErrorWhatIsMissing) {
    const Outcome outcome = run("info inn.tmx --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.err, "the picture inn.png: cannot read"));
    EXPECT_FALSE(contains(outcome.out, "inn.png"));
}

TEST_F(LevelEditorsCli, AGeneratedDungeonGoesToTiledAndBack) {
    ASSERT_EQ(run("generate --seed 4 --rooms 4 -o crypt.json").status, 0);
    ASSERT_EQ(run("convert crypt.json crypt.tmx").status, 0);
    EXPECT_TRUE(std::filesystem::exists(folder / "crypt-tiles.png"));
    ASSERT_EQ(run("convert crypt.tmx back.json").status, 0);
    EXPECT_EQ(read("back.json"), read("crypt.json"));
}

}  // namespace
}  // namespace edgewise
