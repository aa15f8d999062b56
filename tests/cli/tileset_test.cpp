#include "program.hpp"

namespace edgewise {
namespace {

class TilesetCommand : public Program {
protected:
    TilesetCommand() { std::filesystem::copy(source_folder() / "examples/tiles", folder.path()); }
};

TEST_F(TilesetCommand, MakesABiomeThatDrawsALevel) {
    const Outcome made = run("biome cave.tsx -o mine");
    EXPECT_TRUE(contains(made.out, "rock: Cave/Rock\nwalls: Walls/Wall\nwater: Pools/Water\n"));
    EXPECT_EQ(made.err, "edgewise: wrote mine/biome.json, mine/cave.png, mine/crypt.png\n");
    EXPECT_TRUE(contains(read("mine/biome.json"), R"("version": 2)"));
    EXPECT_EQ(run("generate --seed 2 --rooms 4 -o map.json").status, 0);
    EXPECT_EQ(run("render map.json -o map.png --style tiles --biome mine").status, 0);
    EXPECT_TRUE(rejects("render map.json -o map.png --style tiles --biome cave.tsx",
                        "make a biome of it first"));
    EXPECT_EQ(run("biome crypt -o plain").status, 0);
    EXPECT_TRUE(contains(read("plain/biome.json"), R"("version": 1)"));
}

TEST_F(TilesetCommand, DrawsEachMissingPiece) {
    std::string text = read("cave.tsx");
    const std::string corner = R"(wangid="1,0,1,0,0,0,0,0")";
    write("cave.tsx",
          text.replace(text.find(corner), corner.size(), R"(wangid="1,0,0,0,0,0,0,0")"));
    const Outcome made = run("biome cave.tsx --walls wall --ground lava=Pools -o mine");
    EXPECT_TRUE(
        contains(made.out, "lava: Pools/Water\n  .#.\n  .##  walls lacks: corner (n e)\n  ...\n"));
    EXPECT_TRUE(contains(made.err, "lacks the piece corner (n e)"));
    EXPECT_TRUE(contains(run("biome mine --json").out, R"j("name": "corner (n e)")j"));
}

}  // namespace
}  // namespace edgewise
