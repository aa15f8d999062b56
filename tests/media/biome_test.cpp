#include <fmt/core.h>

#include "edgewise/media/biome_file.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/media/tiles.hpp"
#include "edgewise/store/files.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

class BiomeFiles : public testing::Test {
protected:
    /// Four sprites of 4x4 in a row, with a margin of 1 and spacing of 2. Red counts columns.
    BiomeFiles() {
        Image sheet = must(Image::make({24, 6}));
        for (const Tile pixel : sheet.box())
            sheet.at(pixel) = {static_cast<std::uint8_t>(pixel.x), 200, 100};
        must(write_file(folder / "art.png", must(encode_picture(sheet))));
    }

    Result<Biome> load(std::string_view text) const {
        must(write_file(folder / "mine.json", text));
        return load_biome((folder / "mine.json").string());
    }

    /// A good file with one piece of its text replaced.
    Result<Biome> load_with(std::string_view old_text, std::string_view new_text) const {
        std::string text = good;
        return load(text.replace(text.find(old_text), old_text.size(), new_text));
    }

    const std::string good = R"({
        "sheets": {"art": {"file": "art.png", "tile": 4, "margin": 1, "spacing": 2}},
        "tile_set": {"grounds": [2], "walls": 1, "bushes": [0], "doors": {"closed": 3, "open": [0, 1]}},
        "figures": {"worm": [[0, -1], [2, 3]]}})";
    ScratchFolder folder;
};

TEST_F(BiomeFiles, CutTheirSheetsByMarginAndSpacing) {
    const Biome biome = must(load(good));
    EXPECT_EQ(biome.name, "mine");
    EXPECT_EQ(biome.figure("worm")->parts, (std::vector{0, -1, 2, 3}));
    const Image image =
        must(draw_tiles(open_room(1, 1), biome, {.cell = 4, .view = Rect{0, 0, 1, 1}}));
    for (const Tile pixel : image.box()) EXPECT_EQ(image.at(pixel).r, 1 + 2 * 6 + pixel.x);
    EXPECT_TRUE(load("\xEF\xBB\xBF" + good));
}

TEST_F(BiomeFiles, MayTakeEachSpriteFromAnotherSheet) {
    const Biome biome = must(load(R"({
        "sheets": {"art": {"file": "art.png", "tile": [6, 3]}, "whole": {"file": "art.png"}}, "sheet": "art",
        "tile_set": {"sheet": "whole", "grounds": ["art:7", 0], "walls": "whole", "bushes": 0,
                     "doors": {"closed": 0, "open": 0}, "floor_tint": "#ff800040"},
        "figures": {"lamp": {"sheet": "whole", "sprites": 0, "glow": "#FFFFFF"}}})"));
    const Sprite& ground = biome.tile_set.grounds[0];
    EXPECT_EQ(ground.sheet.source(ground.index), (Rect{18, 3, 6, 3}));
    EXPECT_EQ(biome.tile_set.grounds[1].sheet.name(), "whole");
    EXPECT_EQ(biome.tile_set.floor_tint, Color::rgb(0xFF8000, 0x40));

    must(save_biome(biome, folder / "again"));
    const Biome again = must(load_biome((folder / "again").string()));
    EXPECT_EQ(must(draw_tiles(open_room(3, 3), again)), must(draw_tiles(open_room(3, 3), biome)));
    EXPECT_EQ(again.figure("lamp")->sheet.name(), "whole");
}

TEST_F(BiomeFiles, NameTheFileAndTheFieldOfEachMistake) {
    const std::vector<std::array<std::string_view, 3>> mistakes{
        {"art.png", "gone.png", "/sheets/art/file: "},
        {"art.png", "mine.json", "/sheets/art/file: "},
        {R"("tile": 4)", R"("tile": 40)", "/sheets/art/tile: no sprite of 40x40"},
        {R"("tile": 4,)", "", "/sheets/art/margin: this needs \"tile\""},
        {"[2]", "[2, 4]",
         "/tile_set/grounds/1: sprite 4 is past the sheet \"art\", which has 0 to 3"},
        {"[2]", "[-1]", "/tile_set/grounds/0: "},
        {"[2]", R"(["other:1"])", "/tile_set/grounds/0: no sheet is called \"other\""},
        {"[2]", "[]", "/tile_set: \"grounds\" is missing"},
        {R"("closed": 3,)", "", "/tile_set: \"doors/closed\" is missing"},
        {"grounds", "ground", "/tile_set/ground: unknown key"},
        {"closed", "shut", "/tile_set/doors/shut: unknown key"},
        {"figures", "figurines", "/figurines: unknown key"},
        {R"("walls": 1)", R"("walls": 1, "wall_tint": "red")",
         "/tile_set/wall_tint: expected a colour"},
        {R"("walls": 1)", R"("walls": 1, "wall_height": 8)",
         "/tile_set/wall_height: expected a fraction"},
        {"[2, 3]", "[2]", "/figures/worm/1: this row has 1"},
        {"[2, 3]", "[2, 9]", "/figures/worm/1/1: sprite 9 is past"},
        {"{", R"({"wall_style": "thin",)", "/wall_style: "},
        {"{", R"({"version": 3, "novelty": 1,)", "/version: version 3 needs a later"},
        {"{", R"({"format": "edgewise",)", "/format: expected \"edgewise-biome\""},
        {"{", R"({"vault_tile_set": {"walls": [7]},)", "/vault_tile_set/walls/0: sprite 7 is past"},
    };
    for (const auto& [old_text, new_text, message] : mistakes) {
        EXPECT_TRUE(refused(load_with(old_text, new_text), fmt::format("mine.json: {}", message)));
    }
    EXPECT_TRUE(refused(load_biome("cript"), "crypt, ruins"));
}

TEST_F(BiomeFiles, WarnOfAThemeThatCanNeverBeUsed) {
    EXPECT_TRUE(biome_warnings(must(load(good))).empty());
    const auto warnings =
        biome_warnings(must(load_with("{", R"({"themes": {"damp": {"grounds": 0}},)")));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_TRUE(contains(warnings[0], "\"damp\" has no \"walls\""));
}

TEST_F(BiomeFiles, EachBuiltInOneDrawsTheSameOnceWrittenOut) {
    Level level = sketch(R"(
        +-+-+-+-+-+-+-+-+
        |. .D.L.w.|. . .|
        +B+=+~+S+/+ + + +
        |. . . . .x. . .|
        +-+-+-+-+-+-+-+-+
    )")
                      .level;
    must(level.add_entity({.at = {5, 0}, .size = {3, 2}, .name = "ship"}));
    must(level.add_entity({.at = {1, 1}, .name = "brazier"}));
    must(level.set_details(
        {.vault = Vault{{5, 0, 4, 4}, {5, 0}}, .zones = {{"flooded", {0, -1, 2, 4}}}}));
    for (const std::string_view name : built_in_biome_names()) {
        const auto files = must(save_biome(*built_in_biome(name), folder / name));
        EXPECT_EQ(must(draw_tiles(level, {.cell = 16, .biome = files[0].string()})),
                  must(draw_tiles(level, {.cell = 16, .biome = std::string(name)})));
    }
}

TEST_F(BiomeFiles, AreNotOverwrittenUnasked) {
    must(write_file(folder / "crypt.png", "my own art"));
    EXPECT_TRUE(
        refused(save_biome(*built_in_biome(), folder.path()), "crypt.png: it exists already"));
    EXPECT_EQ(must(read_file(folder / "crypt.png")), "my own art");
    EXPECT_FALSE(std::filesystem::exists(folder / "biome.json"));
    EXPECT_TRUE(save_biome(*built_in_biome(), folder.path(), true));
}

using BiomeManual = RealFiles;

// The file is the manual's own example, so that the two cannot drift apart.
TEST_F(BiomeManual, ItsExampleDrawsKenneysSheet) {
    const std::string manual = must(read_file(source_folder() / "docs/biomes.md"));
    const std::size_t start = manual.find("```json") + 7;
    const ScratchFolder folder;
    must(write_file(folder / "tiny.json", manual.substr(start, manual.find("```", start) - start)));
    const std::string png = must(read_file(files("art/kenney_tiny_dungeon", ".png")[0]));
    must(write_file(folder / "tilemap_packed.png", png));

    Level level = open_room(3, 3);
    must(level.add_entity({.at = {2, 2}, .kind = "hero", .name = "mage"}));
    const Image image = must(draw_tiles(
        level, {.cell = 16, .view = Rect{0, -1, 3, 4}, .biome = (folder / "tiny.json").string()}));
    const Image sheet = must(decode_picture(png));
    const auto shows = [&](int sprite, Tile tile, Rect part) {
        for (const Tile pixel : part) {
            const Color art = sheet.at(Tile{sprite % 12, sprite / 12} * 16 + pixel);
            if (art.a == 255 && art != image.at((tile + Dir::down) * 16 + pixel)) return false;
        }
        return true;
    };
    EXPECT_TRUE(shows(48, {1, 1}, {0, 0, 16, 16}) != shows(49, {1, 1}, {0, 0, 16, 16}));
    EXPECT_TRUE(shows(40, {1, -1}, {0, 12, 16, 4}));
    EXPECT_TRUE(shows(84, {2, 2}, {0, 0, 16, 16}));
}

}  // namespace
}  // namespace edgewise
