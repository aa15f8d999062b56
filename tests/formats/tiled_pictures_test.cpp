// Our pictures against those of Tiled's own rasteriser.
#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/media/tiles.hpp"
#include "edgewise/store/native.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

/// Qt multiplies alpha in before it blends, and so rounds differently.
constexpr int rounding = 3;

Image art_of(const Level& level, Tile corner, Size pixels) {
    const int cell = level.art_layers().cell.w;
    TileOptions options{.cell = cell, .view = Rect::at(corner, {pixels.w / cell, pixels.h / cell})};
    options.scene.layers = Layers::none();
    options.scene.layers.ground = true;
    return must(draw_tiles(level, options));
}

class RealTiledMap : public RealFiles, public testing::WithParamInterface<const char*> {
protected:
    static std::filesystem::path map() {
        const std::filesystem::path name = GetParam();
        const auto all = files(("tiled" / name.parent_path()).string(), name.extension().string());
        return all.at(0).parent_path() / name.filename();
    }
};

TEST_P(RealTiledMap, HasTheTileLayersThatTiledDraws) {
    if (!has_tiled()) GTEST_SKIP() << "tmxrasterizer is absent";
    Level level = must(import_file(map())).dungeon.levels.at(0);
    ArtLayers art = level.art_layers();
    std::erase_if(art.layers, [](const ArtLayer& layer) { return !layer.stamps.empty(); });
    std::string shown;
    for (const ArtLayer& layer : art.layers) {
        shown += fmt::format(" --show-layer '{}'", layer.name.substr(layer.name.rfind('/') + 1));
    }
    must(level.set_art_layers(art));

    // Tiled's picture starts at the first chunk, or where a layer is shifted to.
    const std::map<std::string, Tile> corners{{"tiled_base64_zlib_infinite.tmx", {-16, 0}},
                                              {"infinite_test.json", {-32, -32}},
                                              {"ultimate_test_v1.5.tmj", {0, -16}}};
    const auto corner = corners.find(map().filename().string());
    const Image theirs = picture_by_tiled(map(), shown);
    const Image ours =
        art_of(level, corner == corners.end() ? Tile{} : corner->second, theirs.size());
    EXPECT_EQ(pixels_apart(ours, theirs, rounding), 0);
    EXPECT_GT(pixels_apart(must(Image::make(theirs.size())), theirs, rounding), 0);
}

TEST_P(RealTiledMap, ComesBackFromOurOwnExportUnchanged) {
    const Dungeon dungeon = must(import_file(map())).dungeon;
    const ScratchFolder out;
    for (const char* name : {"a.tmx", "a.tmj"}) {
        must(export_file(dungeon, out / name));
        EXPECT_TRUE(must(write_dungeon(must(import_file(out / name)).dungeon)) ==
                    must(write_dungeon(dungeon)));
    }
}

INSTANTIATE_TEST_SUITE_P(
    Orthogonal, RealTiledMap,
    testing::Values("dottiled/map-external-tileset-multi.tmj", "rs-tiled/tiled_base64_external.tmx",
                    "rs-tiled/tiled_base64_gzip.tmx", "rs-tiled/tiled_base64_zlib_infinite.tmx",
                    "rs-tiled/tiled_base64_zstandard.tmx", "rs-tiled/tiled_csv.tmx",
                    "rs-tiled/tiled_flipped.tmx", "rs-tiled/tiled_group_layers.tmx",
                    "rs-tiled/tiled_object_template.tmx", "rs-tiled/tiled_xml.tmx",
                    "tiled-examples/desert.tmx", "tiled-examples/orthogonal-outside.tmx",
                    "tiled-examples/perspective_walls.tmx", "tiled-examples/sewers.tmx",
                    "tileson/test-maps/infinite_test.json",
                    "tileson/test-maps/margin-space-map.json",
                    "tileson/test-maps/project-v1.10/maps/map1.json",
                    "tileson/test-maps/ultimate_test_v1.5.tmj"));

TEST_F(RealFiles, TiledMapsThatAreNotOrthogonalAreRefusedByName) {
    const auto examples = files("tiled/tiled-examples", ".tmx").at(0).parent_path();
    EXPECT_TRUE(refused(import_file(examples / "hexagonal-mini.tmx"), "map is hexagonal"));
    EXPECT_TRUE(
        refused(import_file(examples / "isometric_grass_and_water.tmx"), "map is isometric"));
}

class TiledPictures : public TiledFiles {
protected:
    void SetUp() override {
        if (!has_tiled()) GTEST_SKIP() << "tmxrasterizer is absent";
    }

    /// Three tile sets: plain, large and shifted, and a collection.
    static std::string random_map(Rng& rng, const char* order) {
        const auto gid = [&] {
            const auto flips = static_cast<unsigned>(rng.below(8));
            return flips << 29 | static_cast<unsigned>(rng.between(1, 11));
        };
        const auto cells = [&](int percent) {
            std::string csv;
            for (int i = 0; i < 20 * 20; ++i)
                csv += fmt::format(",{}", rng.percent(percent) ? gid() : 0);
            return csv.substr(1);
        };
        std::string body = std::string(tileset) + R"(
            <tileset firstgid="9" name="large" tilewidth="12" tileheight="14" margin="2" spacing="3" objectalignment="center">
                <tileoffset x="-3" y="2"/><image source="sheet.png" trans="1020f0"/></tileset>
            <tileset firstgid="11" name="loose" tilewidth="32" tileheight="16" columns="0">
                <tile id="0"><image source="sheet.png"/></tile></tileset>)";
        body += layer("low", {20, 20}, cells(80));
        body += R"(<group opacity="0.5" tintcolor="#ff8040">)" +
                layer("faint", {20, 20}, cells(3)) + "</group>";
        body += R"(<group visible="0">)" + layer("hidden", {20, 20}, cells(50)) +
                "</group><objectgroup>";
        for (int id = 1; id <= 12; ++id) {
            const unsigned tile = gid();
            const int x = rng.below(160);
            const int turns = rng.between(-3, 3);
            body += fmt::format(R"(<object id="{}" gid="{}" x="{}" y="{}" rotation="{}"/>)", id,
                                tile, x, id * 59 % 160, turns * 90);
        }
        return tmx({20, 20}, body + "</objectgroup>", fmt::format(R"(renderorder="{}")", order));
    }
};

TEST_F(TiledPictures, FlipsOffsetsTintsOrderAndTileObjectsLookAsInTiled) {
    Rng rng(11);
    for (const char* order : {"right-down", "right-up", "left-down", "left-up"}) {
        SCOPED_TRACE(order);
        const Dungeon dungeon = must(load(random_map(rng, order))).dungeon;
        const Image theirs = picture_by_tiled(folder / "map.tmx");
        EXPECT_EQ(pixels_apart(art_of(dungeon.levels[0], {}, {160, 160}), theirs, rounding), 0);
        must(export_file(dungeon, folder / "again.tmx"));
        EXPECT_EQ(pixels_apart(picture_by_tiled(folder / "again.tmx"), theirs, rounding), 0);
    }
}

TEST_F(TiledPictures, ImageLayersRepeatAsInTiled) {
    const Dungeon dungeon =
        must(
            load(tmx({9, 7},
                     R"(<imagelayer repeatx="1" repeaty="1"><image source="sheet.png"/></imagelayer>
        <imagelayer opacity="0.5" tintcolor="#00ff80"><image source="sheet.png" trans="080020"/></imagelayer>)")))
            .dungeon;
    EXPECT_EQ(pixels_apart(art_of(dungeon.levels[0], {}, {72, 56}),
                           picture_by_tiled(folder / "map.tmx"), rounding),
              0);
}

TEST_F(TiledPictures, ABackdropInWebPShowsInTiledAndComesBackAsItWas) {
    const std::string webp =
        must(encode_picture(must(decode_picture(read("sheet.png"))), PictureKind::webp));
    Level level = open_room(4, 2);
    must(level.set_assets({{{"paint", {std::make_shared<const std::string>(webp)}}}}));
    must(level.set_scenery({.backdrop = Backdrop{"paint", {0, 0}, {4, 2}}}));
    const Dungeon dungeon = Dungeon::of(level);
    must(export_file(dungeon, folder / "a.tmx", {.cell = 8}));
    EXPECT_EQ(pixels_apart(must(decode_picture(webp)), picture_by_tiled(folder / "a.tmx"), 0), 0);
    EXPECT_EQ(must(write_dungeon(must(import_file(folder / "a.tmx")).dungeon)),
              must(write_dungeon(dungeon)));
}

TEST_F(TiledPictures, TiledDrawsOurExportAsWeDrawTheLevel) {
    for (const auto& [biome, name] : {std::pair{built_in_biome_names()[0], "a.tmx"},
                                      {built_in_biome_names()[1], "b.tmj"},
                                      {built_in_biome_names()[2], "c.tmx"},
                                      {built_in_biome_names()[3], "d.tmj"}}) {
        SCOPED_TRACE(biome);
        const Dungeon dungeon =
            must(generate({.seed = 5, .rooms = 6, .biome = std::string(biome)}));
        must(export_file(dungeon, folder / name, {.cell = 16}));
        const Image ours = must(draw_tiles(dungeon.levels[0], {.cell = 16}));
        EXPECT_EQ(pixels_apart(ours, picture_by_tiled(folder / name), rounding), 0);
    }
}

}  // namespace
}  // namespace edgewise
