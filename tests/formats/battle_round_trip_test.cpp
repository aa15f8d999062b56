#include "battle_support.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/sight/sight.hpp"
#include "support/model.hpp"

namespace edgewise::battle_tests {
namespace {

/// Compares every step and every line of sight from each floor tile.
void expect_same_play(const Level& level, const Level& again,
                      std::initializer_list<DoorPolicy> policies) {
    const Layout& before = level.layout();
    const Tile shift = Tile{1, 1} - before.bounds().corner();
    Viewer viewer;
    TileMask seen;
    TileMask seen_again;
    for (const Tile tile : before.floor_tiles()) {
        for (const Dir dir : all_dirs) {
            if (!before.is_tile_valid(tile + dir)) continue;
            for (const DoorPolicy policy : policies) {
                ASSERT_EQ(again.layout().is_passable(tile + shift, dir, policy),
                          before.is_passable(tile, dir, policy))
                    << to_string(tile) << to_string(dir);
            }
        }
        viewer.look(before, tile, {}, seen);
        viewer.look(again.layout(), tile + shift, {}, seen_again);
        std::vector<Tile> expected = seen.tiles();
        for (Tile& each : expected) each = each + shift;
        ASSERT_EQ(seen_again.tiles(), expected) << to_string(tile);
    }
}

TEST(BattleRoundTrip, FoundryKeepsEveryStepAndSightLineWhateverTheMarks) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = RandomMap(seed, {.mark_percent = 40}).level;
        expect_same_play(level, Written(level, "foundry").read_back(),
                         {DoorPolicy::as_is, DoorPolicy::unlocked, DoorPolicy::all});
    }
}

TEST(BattleRoundTrip, GeneratedLevelsKeepEveryStepAndSightLine) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        for (const Style style : {Style::raid, Style::board}) {
            SCOPED_TRACE(seed);
            Level level = must(generate({.style = style, .seed = seed})).levels.at(0);
            expect_same_play(level, Written(level, "foundry").read_back(),
                             {DoorPolicy::as_is, DoorPolicy::unlocked, DoorPolicy::all});

            // What docs/battle-maps.md says that Universal VTT makes of each mark.
            const Level again = Written(level, "uvtt").read_back();
            for (const Edge edge : level.layout().marked_edges()) {
                const Mark mark = *level.layout().mark_at(edge);
                const bool shut = mark.is_door() && mark.door.state != DoorState::open;
                if (shut || mark.kind == MarkKind::curtain) must(level.set_mark(edge, Door{}));
            }
            expect_same_play(level, again, {DoorPolicy::as_is, DoorPolicy::all});
        }
    }
}

TEST(BattleRoundTrip, WallsAreMergedIntoRunsOverAPictureOfTheRightSize) {
    const Written file(open_room(9, 5), "uvtt", {.cell = 10});
    const Level again = file.read_back();
    EXPECT_EQ(again.scenery().walls.size(), 4U);
    EXPECT_EQ(again.layout().bounds(), (Rect{0, 0, 11, 7}));
    EXPECT_EQ(must(picture_size(*again.assets().by_name.at("backdrop").bytes)), (Size{110, 70}));
}

TEST(BattleRoundTrip, ThePictureShowsNoMonsterItemOrSecretDoor) {
    const auto picture_of = [](std::string_view drawing) {
        Level level = sketch(drawing).level;
        return field(Written(level, "uvtt", {.cell = 16}).json, "image");
    };
    EXPECT_EQ(picture_of("+-+-+-+\n|M $S.|\n+-+-+-+"), picture_of("+-+-+-+\n|. .|.|\n+-+-+-+"));
    EXPECT_NE(picture_of("+-+-+-+\n|. .D.|\n+-+-+-+"), picture_of("+-+-+-+\n|. .|.|\n+-+-+-+"));
}

TEST(BattleRoundTrip, LossesAreReported) {
    const std::string warnings =
        Written(sketch("+-+-+-+-+\n|MS.L.~$|\n+-+-+-+-+").level, "uvtt").warnings;
    for (const char* loss :
         {"secret doors", "locked", "curtains, now doors: 1", "creatures", "items"}) {
        EXPECT_TRUE(contains(warnings, loss));
    }
}

TEST(BattleRoundTrip, LightsComeBackFromBothFormats) {
    Level level = open_room(3, 3);
    must(level.set_scenery({.lights = {{.at = {1.5, 0.5},
                                        .range = 4,
                                        .intensity = 2,
                                        .color = Color::rgb(0xFF8000),
                                        .shadows = false}}}));
    for (const char* format : {"uvtt", "foundry"}) {
        const Light light = Written(level, format).read_back().scenery().lights.at(0);
        EXPECT_EQ(std::tuple(light.at.x, light.at.y, light.range, light.intensity, light.color,
                             light.shadows),
                  std::tuple(2.5, 1.5, 4.0, 2.0, Color::rgb(0xFF8000), false))
            << format;
    }
}

TEST(BattleRoundTrip, AFoundrySceneFindsItsPictureAndKeepsNotesAsText) {
    Level level = open_room(3, 3);
    must(level.set_room_details(0, {.name = "Hall", .note = "<script> & @Macro[x] [[1d6]]"}));
    const Written scene(level, "foundry", {.cell = 50, .picture_prefix = "worlds/crypt"});
    EXPECT_EQ(field(field(scene.json, "background"), "src"),
              Value("worlds/crypt/crypte%20d%27%C3%A9t%C3%A9-map.png"));
    EXPECT_EQ(field(scene.json, "width"), Value(250));
    EXPECT_TRUE(scene.read_back().scenery().backdrop);
    EXPECT_EQ(field(list(scene.json, "drawings").at(0), "hidden"), Value(true));
    EXPECT_TRUE(
        contains(must(read_file(scene.folder / "crypte d'été-key.json")),
                 "<p>&lt;script&gt; &amp; @&#8288;Macro[&#8288;x] [&#8288;[&#8288;1d6]]</p>"));
}

TEST(BattleRoundTrip, APicturePastTheLimitIsRefusedAndNothingIsWritten) {
    const ScratchFolder folder;
    EXPECT_TRUE(refused(export_file(Dungeon::of(open_room(200, 3)), folder / "a.json",
                                    {.format = "foundry", .cell = 100}),
                        "16384"));
    EXPECT_EQ(folder.file_count(), 0);
}

}  // namespace
}  // namespace edgewise::battle_tests
