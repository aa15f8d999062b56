// Free shapes in other tools' files.
#include "edgewise/map/shapes.hpp"

#include <cmath>

#include "battle_support.hpp"
#include "edgewise/map/detail/tracing.hpp"
#include "edgewise/store/native.hpp"
#include "support/outline_oracle.hpp"
#include "tiled_support.hpp"

namespace edgewise::battle_tests {
namespace {

TEST(ShapesOnTabletops, ARoundRoomIsWrittenRoundWithItsSecretDoorInTheCurve) {
    Level level;
    must(add_shaped_room(level, RoomShape::round({1, 1, 9, 9})));
    must(level.set_mark(Edge::of({2, 2}, Dir::up), Door{.secret = true}));
    for (const char* format : {"uvtt", "foundry"}) {
        const std::vector<FreeWall> walls =
            Written(level, format, {.cell = 64}).read_back().scenery().walls;
        double length = 0;
        for (const FreeWall& wall : walls) {
            EXPECT_NEAR(std::hypot(wall.from.x - 5.5, wall.from.y - 5.5), 4.5, 0.05) << format;
            length += std::hypot(wall.to.x - wall.from.x, wall.to.y - wall.from.y);
        }
        EXPECT_NEAR(length, 9 * std::acos(-1.0), 0.1);
        EXPECT_EQ(std::ranges::count(walls, MarkKind::door, &FreeWall::kind), 1);
        EXPECT_LT(walls.size(), 100U);
    }
}

// The reader knows nothing of shapes: it finds which segments pass between two centres.
TEST(ShapesOnTabletops, EveryStepComesBackFromTheCurves) {
    for (int seed = 0; seed < 40; ++seed) {
        const Level level = random_shaped_level(seed);
        const Layout& before = level.layout();
        const Level again =
            Written(level, seed % 4 == 0 ? "foundry" : "uvtt", {.cell = seed % 4 == 0 ? 50 : 2})
                .read_back();
        const Tile shift = Tile{1, 1} - detail::outline_bounds(level).corner();
        for (const Tile tile : before.floor_tiles()) {
            for (const Dir dir : all_dirs) {
                ASSERT_EQ(again.layout().is_passable(tile + shift, dir),
                          before.is_passable(tile, dir))
                    << "seed " << seed << " at " << to_string(Edge::of(tile, dir));
                if (!before.is_tile_valid(tile + dir)) continue;
                ASSERT_EQ(again.layout().is_passable(tile + shift, dir, DoorPolicy::all),
                          before.is_passable(tile, dir, DoorPolicy::all))
                    << "seed " << seed << " at " << to_string(Edge::of(tile, dir));
            }
        }
    }
}

TEST(ShapesOnTabletops, LabelsAreFoundryDrawingsThatHideUnlessTheyAreForPlayers) {
    Level level = open_room(6, 4);
    must(level.set_scenery({.labels = {{{3, 1}, "Mimic", 0.5, 90},
                                       {.at = {3, 3}, .text = "Well", .for_players = true}}}));
    const Written scene(level, "foundry", {.cell = 100});
    const Value::List& drawings = list(scene.json, "drawings");
    ASSERT_EQ(drawings.size(), 2U);
    const auto whole = [](const Value& object, std::string_view name) {
        return *field(object, name).get<std::int64_t>();
    };
    EXPECT_EQ(whole(drawings[0], "x") + whole(field(drawings[0], "shape"), "width") / 2, 400);
    EXPECT_EQ(whole(drawings[0], "rotation"), 90);
    EXPECT_EQ(field(drawings[0], "text"), Value("Mimic"));
    EXPECT_EQ(field(drawings[0], "hidden"), Value(true));
    EXPECT_EQ(field(drawings[1], "hidden"), Value(false));
    EXPECT_TRUE(contains(Written(level, "uvtt").warnings, "labels"));
}

TEST(ShapesInTiled, ComeBackWithLabelsAndStancesAfterTiledSavesTheMap) {
    Level level = random_shaped_level(3);
    must(level.set_scenery({.labels = {{{0.5, 1.25}, "Well <1>"}}}));
    must(level.add_entity({.at = level.layout().floor_tiles()[0],
                           .kind = "clutter",
                           .name = "table",
                           .stance = Stance{30, true, {0.25, 0}}}));
    const Dungeon dungeon = Dungeon::of(level);
    ASSERT_TRUE(contains(must(write_dungeon(dungeon)), R"("shape")"));
    for (const char* name : {"map.tmx", "map.tmj"}) {
        const ScratchFolder folder;
        must(export_file(dungeon, folder / name));
        EXPECT_EQ(must(write_dungeon(must(import_file(folder / name)).dungeon)),
                  must(write_dungeon(dungeon)));
        if (!has_tiled()) continue;
        save_with_tiled(folder / name, folder / "again.tmx");
        EXPECT_EQ(must(write_dungeon(must(import_file(folder / "again.tmx")).dungeon)),
                  must(write_dungeon(dungeon)));
    }
}

}  // namespace
}  // namespace edgewise::battle_tests
