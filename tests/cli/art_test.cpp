#include "edgewise/media/picture.hpp"
#include "program.hpp"

namespace edgewise {
namespace {

class ArtCommands : public Program {
protected:
    ArtCommands() { write("map.json", map_with("")); }

    static std::string map_with(const std::string& more) {
        return R"({"format": "edgewise", "version": 1, "levels": [{)" + more + R"(
            "rooms": [{"id": 1, "rects": [[0, 0, 4, 3]]}, {"id": 2, "rects": [[4, 0, 3, 3]]}],
            "edges": [{"between": [[3, 1], [4, 1]], "kind": "door", "secret": true}],
            "entities": [{"id": 1, "at": [1, 1], "kind": "hero", "faction": "party"}]}]})";
    }

    Image rendered(const std::string& options) const {
        const Outcome outcome = run("render map.json --style tiles -o out.png " + options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return must(decode_picture(read("out.png")));
    }
};

TEST_F(ArtCommands, RenderDrawsExactlyTheView) {
    EXPECT_EQ(rendered("--view -1,0,5,2 --cell 24").size(), (Size{120, 48}));
}

TEST_F(ArtCommands, EachOptionOfRenderChangesThePicture) {
    std::vector<Image> seen;
    for (const char* options : {"", "--biome ruins", "--minimap", "--fog party", "--player",
                                "--no-edges", "--entity 1 --reach 2", "--from 0,0 --to 3,2"}) {
        const Image image = rendered(options);
        EXPECT_EQ(std::ranges::count(seen, image), 0) << options;
        seen.push_back(image);
    }
}

TEST_F(ArtCommands, BiomeWritesAStartingPointThatRenderReads) {
    ASSERT_EQ(run("biome forge -o mine").status, 0);
    EXPECT_EQ(rendered("--biome mine/biome.json"), rendered("--biome forge"));
    EXPECT_EQ(answer("biome mine", "wall_style"), "\"blocks\"");
    EXPECT_TRUE(rejects("biome forge -o mine", "--force"));
    EXPECT_EQ(run("biome forge -o mine --force").status, 0);
    EXPECT_TRUE(contains(answer("biome", "biomes"), "glacier"));
}

TEST_F(ArtCommands, MistakesNameTheirOwnFile) {
    write("bad.json", R"({"sheets": {"a": {"file": "gone.png"}}})");
    EXPECT_TRUE(rejects("render map.json --style tiles --biome bad.json -o out.png",
                        "bad.json: /sheets/a/file"));
    EXPECT_TRUE(rejects("biome swamp", "no biome is called \"swamp\""));
}

TEST_F(ArtCommands, ALevelsOwnBiomeThatIsNotBuiltInGetsAWarning) {
    write("map.json", map_with(R"("biome": "swamp",)"));
    const Outcome outcome = run("render map.json --style tiles -o out.png");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.err, "\"swamp\" is not built in"));
}

}  // namespace
}  // namespace edgewise
