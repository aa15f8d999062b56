#include "edgewise/map/shapes.hpp"

#include <cmath>

#include "edgewise/map/detail/transform.hpp"
#include "edgewise/map/player_version.hpp"
#include "edgewise/map/subdivide.hpp"
#include "support/outline_oracle.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TileMask mask_of_shape(const RoomShape& shape) {
    TileMask tiles;
    tiles.insert(must(tiles_of_shape(shape)));
    return tiles;
}

TEST(Shapes, ARoundRoomHasTheTilesWhoseCentresAreInItsEllipse) {
    for (const Tile size : Rect{1, 1, 24, 24}) {
        const Rect box{-5, 3, size.x, size.y};
        const TileMask tiles = mask_of_shape(RoomShape::round(box));
        for (const Tile tile : box.grown(1)) {
            const double from_middle = std::hypot((tile.x + 0.5 - box.x) / box.w * 2 - 1,
                                                  (tile.y + 0.5 - box.y) / box.h * 2 - 1);
            ASSERT_EQ(tiles.contains(tile), from_middle < 1 - 1e-12) << to_string(box);
        }
    }
}

TEST(Shapes, APolygonHasTheTilesWhoseCentresItWindsRound) {
    int polygons = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const Level level = random_shaped_level(seed);
        for (const Room& room : level.layout().rooms()) {
            const std::optional<RoomShape>& shape = level.room_details(room.id).shape;
            if (!shape || shape->kind != RoomShape::Kind::polygon) continue;
            ++polygons;
            const auto sides = stretches_of({{shape->corners, true}});
            const auto is_inside = [&](Tile tile) {
                const Point centre{tile.x + 0.5, tile.y + 0.5};
                return winding_round(sides, centre) != 0 && distance_to(sides, centre) > 1e-9;
            };
            TileMask inside;
            TileMask joined;
            for (const Tile tile : Rect{-14, -14, 38, 38}) {
                if (!is_inside(tile)) continue;
                inside.insert(tile);
                if (std::ranges::any_of(all_dirs, [&](Dir dir) { return is_inside(tile + dir); }))
                    joined.insert(tile);
            }
            ASSERT_EQ(mask_of_shape(*shape).tiles(), (joined.empty() ? inside : joined).tiles());
        }
    }
    EXPECT_GT(polygons, 150);
}

TEST(Shapes, ABadShapeIsRefusedAndNothingChanges) {
    Level level = open_room(2, 2);
    const auto add = [&](RoomShape shape) { return add_shaped_room(level, std::move(shape)); };
    const auto before = level.state();
    EXPECT_TRUE(refused(add(RoomShape::round({0, 0, 5, 5})), "is in room 0 already"));
    EXPECT_TRUE(refused(add(RoomShape::round({9, 0, 0, 5})), "needs a box"));
    EXPECT_TRUE(refused(add(RoomShape::round({9, 0, 9000, 5})), "8192"));
    EXPECT_TRUE(refused(add(RoomShape::smooth()), "no tiles of its own"));
    EXPECT_TRUE(refused(add(RoomShape::polygon({{5, 5}, {9, 5}})), "from 3 to 256 corners"));
    EXPECT_TRUE(refused(add(RoomShape::polygon({{5, 5}, {9, 9}, {9, 5}, {5, 9}})),
                        "may not cross or touch, as those from (5,5) and (9,5) do"));
    EXPECT_TRUE(refused(add(RoomShape::polygon({{5, 5}, {7, 5}, {9, 5}})), "may not cross"));
    EXPECT_TRUE(refused(add(RoomShape::polygon({{5, 5}, {5.2, 5}, {5, 5.2}})), "no tile"));
    EXPECT_FALSE(add(RoomShape::polygon({{5, 5}, {NAN, 5}, {5, 9}})));
    EXPECT_EQ(level.state(), before);
}

TEST(Shapes, UndoTakesTheShapeAwayWithItsRoom) {
    Level level;
    const RoomShape shape = RoomShape::octagon({0, 0, 7, 7});
    const Edit edit =
        must(level.record([&] { return add_shaped_room(level, shape).map([](RoomId) {}); }));
    EXPECT_EQ(level.layout().floor_count(), 49 - 4 * 3);
    must(level.undo(edit));
    EXPECT_FALSE(level.room_details(0).shape);
    must(level.redo(edit));
    EXPECT_EQ(level.room_details(0).shape, shape);
}

TEST(Shapes, SubdividingGivesARoomTheFinerTilesOfItsShape) {
    for (const auto make : {RoomShape::round, RoomShape::octagon}) {
        Level level;
        must(add_shaped_room(level, make({-2, 1, 7, 7})));
        must(level.set_ground("water", level.layout().bounds()));
        const Level fine = must(subdivide(Dungeon::of(level), 3)).levels[0];
        const RoomShape shape = make({-6, 3, 21, 21});
        EXPECT_EQ(fine.room_details(0).shape, shape);
        EXPECT_EQ(fine.layout().floor_tiles(), mask_of_shape(shape).tiles());
        for (const Tile tile : fine.layout().floor_tiles())
            EXPECT_EQ(fine.ground().at(tile), "water");
    }
}

TEST(Shapes, SubdividingLeavesFloorUnderWhatLiesAtTheRim) {
    Level level;
    must(add_shaped_room(level, RoomShape::round({0, 0, 7, 7})));
    must(level.set_contents({1, 1}, {.items = {{"gold"}}}));
    const Level fine = must(subdivide(Dungeon::of(level), 4)).levels[0];
    EXPECT_EQ(fine.contents_at({4, 4}).items.size(), 1U);
    EXPECT_TRUE(fine.layout().is_tile_valid({4, 4}));
}

TEST(Shapes, PlayersGetAPolygonOnlyIfTheyKnowAllItsCorners) {
    Level level;
    const RoomShape wedge = RoomShape::polygon({{0, 0}, {12, 3}, {0, 6}});
    must(add_shaped_room(level, wedge));
    must(level.set_details({.start = Tile{0, 3}}));
    const auto shape_for_players = [&] {
        return must(player_version(Dungeon::of(level))).levels[0].room_details(0).shape;
    };
    EXPECT_EQ(shape_for_players(), wedge);
    for (int y = 1; y < 5; ++y) must(level.set_mark(east_of(4, y), Door{.secret = true}));
    EXPECT_EQ(shape_for_players(), std::nullopt);
}

TEST(Labels, AreSecretUnlessTheyAreForPlayers) {
    Level level = open_room(4, 4);
    const MapLabel sign{.at = {2, 1}, .text = "Well", .for_players = true};
    must(level.set_scenery({.labels = {{{2, 2}, "It is a mimic"}, sign}}));
    EXPECT_EQ(must(player_version(Dungeon::of(level))).levels[0].scenery().labels,
              std::vector{sign});
    EXPECT_TRUE(refused(level.set_scenery({.labels = {{.size = 0}}}), "size is from 0.1 to 64"));
    EXPECT_TRUE(refused(level.set_scenery({.labels = {{.turn = 360}}}), "turn must be from 0"));
}

TEST(Stances, FurnitureTurnsAndMirrorsWithItsLevel) {
    // Where a point of the upright picture comes to lie.
    const auto drawn_at = [](const Entity& entity) {
        const Stance& stance = *entity.stance;
        const Point point{stance.flipped ? -0.3 : 0.3, 0.1};
        const double angle = stance.turn * std::acos(-1.0) / 180;
        return Point{entity.at.x + entity.size.w / 2.0, entity.at.y + entity.size.h / 2.0} +
               stance.offset +
               Point{point.x * std::cos(angle) - point.y * std::sin(angle),
                     point.x * std::sin(angle) + point.y * std::cos(angle)};
    };
    for (int way = 0; way < 16; ++way) {
        for (int turn = 0; turn < 360; turn += 15) {
            const detail::Transform how{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0, {3, 1}};
            const Entity bed{.size = {1, 2}, .stance = Stance{turn, way >= 8, {0.25, -0.125}}};
            detail::Piece piece{.entities = {{EntityId{1}, bed}}};
            must(transform(piece, how));
            const Entity& moved = piece.entities[0].second;
            const Point gap = drawn_at(moved) - how(drawn_at(bed));
            EXPECT_LT(std::hypot(gap.x, gap.y), 1e-9);
            EXPECT_EQ(moved.stance->upright(moved.size), bed.stance->upright(bed.size));
        }
    }
}

}  // namespace
}  // namespace edgewise
