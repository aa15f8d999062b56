#include "edgewise/map/detail/transform.hpp"

#include <gmock/gmock.h>

#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise::detail {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Transform quarter_turn{.swap_xy = true, .mirror_x = true};

Level transformed(const Level& level, const Transform& how) {
    Piece piece = whole(level);
    must(transform(piece, how));
    return must(level_of(std::move(piece)));
}

/// Two rooms in 4x2 at (0,0), with one of everything and no symmetry.
Level one_of_everything() {
    const Props extra{{"extra", 1}};
    Level level = open_room(3, 2);
    must(level.add_room({3, 0, 1, 2}));
    must(level.set_room_details(1, {.name = "Cell", .unknown_keys = extra}));
    Mark door(Door{.key = "k"}, Dir::right);
    door.unknown_keys = extra;
    must(level.set_mark(east_of(2, 0), door));
    must(level.set_terrain({0, 1, 2, 1}, 3));
    must(level.add_entity({.size = {2, 1},
                           .facing = Dir::up,
                           .sheet = "sheet",
                           .props = {{"patrol", Value::List{Value::List{0, 1}, "rest"}}},
                           .unknown_keys = extra}));
    must(level.set_contents({2, 1}, {.items = {{.id = "k", .unknown_keys = extra}},
                                     .link = Link{.to = {3, 1}},
                                     .button = Button{{east_of(2, 0)}}}));
    must(level.set_details({.name = "All",
                            .start = Tile{0, 1},
                            .exit = Tile{3, 1},
                            .vault = Vault{{0, 0, 3, 3}, {2, 1}},
                            .zones = {{"wet", {1, 0, 3, 1}}},
                            .unknown_keys = extra}));
    must(level.set_scenery(
        {.frame = Rect{0, 0, 4, 2},
         .walls = {{.from = {3, 0}, .to = {3, 1}, .one_way = true, .edges = {east_of(2, 0)}}},
         .lights = {{.at = {0.25, 0.5}, .range = 2, .unknown_keys = extra}},
         .water = {{2, 1, 2, 1}},
         .columns = {{3.5, 0.25}},
         .steps = {{{0, 0, 2, 1}, Dir::left}}}));
    const auto bytes = std::make_shared<const std::string>("picture");
    must(level.set_assets({{{"sheet", {bytes}}, {"tiles", {bytes}}}}));
    must(level.set_art_layers(
        {.sheets = {{"tiles", {0.25, 0}}},
         .layers = {{.patches = {{{2, 0, 2, 1}, {{.sprite = 1, .mirror_x = true}, {.sprite = 2}}}},
                     .stamps = {{{.sprite = 3}, {0, 0}, {1.5, 1}}},
                     .offset = {0, 0.5}}}}));
    TileMask seen;
    seen.insert(Rect{1, 0, 3, 1});
    level.set_visible("party", seen);
    return level;
}

void expect_same(const Level& a, const Level& b) {
    EXPECT_EQ(write_sketch(a), write_sketch(b));
    EXPECT_EQ(a.layout().bounds(), b.layout().bounds());
    for (const Tile tile : a.layout().floor_tiles()) {
        EXPECT_EQ(a.terrain().cost(tile), b.terrain().cost(tile));
        EXPECT_EQ(a.room_details(*a.layout().room_at(tile)),
                  b.room_details(*b.layout().room_at(tile)));
    }
    EXPECT_EQ(*a.layout().mark_at(east_of(2, 0)), *b.layout().mark_at(east_of(2, 0)));
    EXPECT_EQ(*a.entities().find(EntityId{1}), *b.entities().find(EntityId{1}));
    EXPECT_EQ(std::tie(a.contents(), a.details(), a.fogs()),
              std::tie(b.contents(), b.details(), b.fogs()));
    EXPECT_EQ(std::tie(a.scenery(), a.art_layers(), a.assets()),
              std::tie(b.scenery(), b.art_layers(), b.assets()));
    EXPECT_EQ(a.next_ids(), b.next_ids());
}

TEST(Transform, EveryStepKeepsItsMeaningInAllEightOrientations) {
    for (int way = 0; way < 8; ++way) {
        const RandomMap map(way, {.mark_percent = 40, .entities = true, .terrain = true});
        const Transform how{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0, {7, -70}};
        const auto moved = [&](Tile t) {
            const Tile swapped = how.swap_xy ? Tile{t.y, t.x} : t;
            return Tile{7 + (how.mirror_x ? -1 : 1) * swapped.x,
                        -70 + (how.mirror_y ? -1 : 1) * swapped.y};
        };
        const Level after = transformed(map.level, how);
        for (const Tile tile : map.area) {
            ASSERT_EQ(after.entities().at(moved(tile)), map.level.entities().at(tile));
            ASSERT_EQ(after.terrain().cost(moved(tile)), map.level.terrain().cost(tile));
            for (const Dir dir : all_dirs) {
                ASSERT_EQ(after.layout().is_passable(moved(tile), moved(tile + dir)),
                          map.model.passable(tile, tile + dir, DoorPolicy::as_is));
            }
        }
    }
}

TEST(Transform, FourQuarterTurnsOrTwoMirrorsLoseNothing) {
    Level level = one_of_everything();
    for (int turn = 0; turn < 4; ++turn) level = transformed(level, quarter_turn);
    expect_same(level, one_of_everything());
    for (int turn = 0; turn < 2; ++turn)
        level = transformed(level, {.mirror_y = true, .shift = {0, 9}});
    expect_same(level, one_of_everything());
}

TEST(Transform, AQuarterTurnTakesAllThatALevelHolds) {
    // Tile (x, y) goes to (-y, x), and so point (x, y) to (1 - y, x).
    const Level level = transformed(one_of_everything(), quarter_turn);
    EXPECT_EQ(level.details().vault, (Vault{{-2, 0, 3, 3}, {-1, 2}}));
    EXPECT_EQ(level.details().zones.at(0).box, (Rect{0, 1, 1, 3}));
    EXPECT_EQ(level.contents_at({-1, 2}).link->to, (Tile{-1, 3}));
    EXPECT_THAT(level.contents_at({-1, 2}).button->opens, ElementsAre(south_of(0, 2)));
    EXPECT_EQ(*level.entities().find(EntityId{1})->props.find("patrol"),
              Value(Value::List{Value::List{-1, 0}, "rest"}));
    EXPECT_THAT(level.fog("party").explored.rects(), ElementsAre(Rect{0, 1, 1, 3}));

    const Scenery& scenery = level.scenery();
    EXPECT_EQ(scenery.lights.at(0).at, (Point{0.5, 0.25}));
    EXPECT_EQ(scenery.steps.at(0), (Steps{{0, 0, 1, 2}, Dir::up}));
    EXPECT_EQ(scenery.walls.at(0),
              (FreeWall{.from = {1, 3}, .to = {0, 3}, .one_way = true, .edges = {south_of(0, 2)}}));

    const ArtLayer& layer = level.art_layers().layers.at(0);
    const ArtCell upright_turned{.sprite = 2, .swap_xy = true, .mirror_x = true};
    const ArtCell mirrored_turned{.sprite = 1, .swap_xy = true, .mirror_x = true, .mirror_y = true};
    EXPECT_EQ(layer.patches.at(0), (ArtPatch{{0, 2, 1, 2}, {mirrored_turned, upright_turned}}));
    EXPECT_EQ(layer.stamps.at(0).from + layer.offset, (Point{-0.5, 0}));
    EXPECT_EQ(layer.stamps.at(0).to + layer.offset, (Point{0.5, 1.5}));
}

TEST(Transform, AMirroredOneWayWallIsStillEnteredFromTheSameRoom) {
    const FreeWall wall =
        transformed(one_of_everything(), {.mirror_x = true}).scenery().walls.at(0);
    EXPECT_EQ(wall.from, (Point{-2, 1}));
    EXPECT_EQ(wall.to, (Point{-2, 0}));
}

TEST(Transform, RefusesToTurnABackdrop) {
    Piece piece{.scenery = {.backdrop = Backdrop{"picture", {}, {2, 1}}}};
    EXPECT_TRUE(refused(transform(piece, quarter_turn), "backdrop"));
}

TEST(Transform, ACropTakesWhatLiesWhollyInside) {
    const Level level = must(level_of(crop(one_of_everything(), {2, 0, 2, 2})));
    EXPECT_EQ(level.layout().floor_count(), 4);
    EXPECT_EQ(level.details(), (LevelDetails{.exit = Tile{3, 1}}));
    EXPECT_EQ(level.entities().size(), 0);
    EXPECT_THAT(level.assets().by_name, IsEmpty());
    EXPECT_EQ(level.scenery(), (Scenery{.walls = one_of_everything().scenery().walls,
                                        .water = {{2, 1, 2, 1}},
                                        .columns = {{3.5, 0.25}}}));
}

TEST(Transform, AFilterLeavesNothingOfTheFloorThatGoes) {
    TileMask kept;
    kept.insert(Rect{0, 0, 3, 2});
    const Level all = one_of_everything();
    const Level level = must(level_of(filter(all, {all.layout(), kept})));
    EXPECT_EQ(level.layout().room_count(), 1);
    EXPECT_THAT(level.layout().marked_edges(), IsEmpty());
    EXPECT_FALSE(level.details().exit);
    EXPECT_EQ(level.details().zones.at(0).box, (Rect{1, 0, 3, 1})) << "with the wall beside it";
    EXPECT_THAT(level.scenery().water, ElementsAre(Rect{2, 1, 1, 1}));
    EXPECT_THAT(level.scenery().columns, IsEmpty());
    EXPECT_EQ(level.scenery().lights.size(), 1);
    EXPECT_EQ(level.art_layers().bounds(), (Rect{2, 0, 1, 1}));
    EXPECT_THAT(level.fog("party").explored.rects(), ElementsAre(Rect{1, 0, 2, 1}));
}

}  // namespace
}  // namespace edgewise::detail
