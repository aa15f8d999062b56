#include <cmath>

#include "edgewise/map/detail/tracing.hpp"
#include "edgewise/map/detail/transform.hpp"
#include "edgewise/map/shapes.hpp"
#include "support/outline_oracle.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

using Of = OutlineOptions::Of;
constexpr int shaped_levels = 120;

Point middle_of(Tile tile) {
    return {tile.x + 0.5, tile.y + 0.5};
}

std::vector<Stretch> traced(const Level& level, const OutlineOptions& options, bool for_play) {
    return stretches_of(detail::trace_outlines(level, {level, {}, options.secrets}, options,
                                               {.for_play = for_play}));
}

/// Whether each lies on the other, at the places that count.
testing::AssertionResult coincide(const std::vector<Stretch>& one,
                                  const std::vector<Stretch>& other,
                                  const std::function<bool(Point)>& counts) {
    for (const auto& [from, onto] : {std::pair{&one, &other}, std::pair{&other, &one}}) {
        for (const auto& [start, end] : *from) {
            for (const Point point : {start, start * 0.3 + end * 0.7}) {
                if (counts(point) && distance_to(*onto, point) > 1e-5)
                    return testing::AssertionFailure()
                           << "they part at " << point.x << "," << point.y;
            }
        }
    }
    return testing::AssertionSuccess();
}

bool lies_in(Rect area, Point point) {
    return point.x >= area.x && point.x <= area.right() && point.y >= area.y &&
           point.y <= area.bottom();
}

TEST(Outlines, ASquareRoomHasFourCornersAndOpensAtItsDoor) {
    Level level = open_room(3, 2);
    const std::vector<Outline> rim{{{{0, 2}, {0, 0}, {3, 0}, {3, 2}}, true}};
    EXPECT_TRUE(
        coincide(stretches_of(outlines(level)), stretches_of(rim), [](Point) { return true; }));
    EXPECT_EQ(outlines(level)[0].points.size(), 4U);
    must(level.set_mark(south_of(1, 1), Door{.secret = true}));
    EXPECT_TRUE(outlines(level)[0].closed);
    const std::vector<Outline> open{{{{1, 2}, {0, 2}, {0, 0}, {3, 0}, {3, 2}, {2, 2}}, false}};
    EXPECT_EQ(outlines(level, {.secrets = true}), open);
    EXPECT_TRUE(outlines(level, {.room = 7}).empty());
    EXPECT_TRUE(outlines(level, {.area = Rect{500, 0, 5, 5}}).empty());
}

TEST(Outlines, ARoundRoomIsItsEllipse) {
    for (const Tile size : Rect{3, 3, 14, 14}) {
        Level level;
        must(add_shaped_room(level, RoomShape::round({0, 0, size.x, size.y})));
        std::vector<Point> ellipse;
        ellipse.reserve(628);
        for (int step = 0; step < 628; ++step) {
            ellipse.push_back({size.x * (1 + std::cos(step / 100.0)) / 2,
                               size.y * (1 + std::sin(step / 100.0)) / 2});
        }
        const std::vector<Stretch> wall = stretches_of(outlines(level));
        for (const Point point : ellipse)
            ASSERT_LT(distance_to(wall, point), 0.01) << to_string(size);
    }
}

TEST(Outlines, APolygonHasJustItsOwnCornersEvenWhereTheyAreSharp) {
    for (const RoomShape& shape :
         {RoomShape::octagon({0, 0, 7, 9}), RoomShape::polygon({{0, 0}, {12, 3}, {0, 6}}),
          RoomShape::polygon({{0, 0}, {0, 8}, {8, 8}}),
          RoomShape::polygon({{0.25, 0}, {9, 1.5}, {5, 4}, {8.125, 9}, {-1, 6.5}})}) {
        Level level;
        must(add_shaped_room(level, shape));
        const std::vector<Outline> walls = outlines(level);
        ASSERT_EQ(walls.size(), 1U);
        EXPECT_EQ(walls[0].points.size(), shape.corners.size());
        EXPECT_TRUE(coincide(stretches_of(walls), stretches_of({{shape.corners, true}}),
                             [](Point) { return true; }));
    }
}

TEST(Outlines, ASharpTipReachesPastTheFloor) {
    Level level;
    must(add_shaped_room(level, RoomShape::polygon({{0, 0}, {12, 3}, {0, 6}})));
    EXPECT_EQ(level.layout().bounds(), (Rect{0, 0, 10, 6}));
    EXPECT_EQ(detail::outline_bounds(level), (Rect{0, 0, 12, 6}));
}

TEST(Outlines, ACircleRunsStraightIntoTheWallOfARoomThatCutsIt) {
    const std::vector<Point> corners{{10, 3}, {18, 3}, {18, 8}, {10, 8}};
    for (const std::optional<RoomShape>& shape : {std::optional{RoomShape::polygon(corners)}, {}}) {
        Level level;
        must(add_shaped_room(level, RoomShape::round({0, 0, 11, 11})));
        must(level.paint(1, {10, 3, 8, 5}));
        must(set_room_shape(level, 1, shape));
        for (const auto& [from, to] : stretches_of(outlines(level))) {
            const Point point = (from + to) * 0.5;
            const bool on_circle = std::abs(std::hypot(point.x - 5.5, point.y - 5.5) - 5.5) < 0.01;
            EXPECT_TRUE(on_circle || distance_to(stretches_of({{corners, true}}), point) < 1e-6)
                << point.x << "," << point.y;
        }
    }
}

TEST(Outlines, ACaveRunsOnSmoothlyThroughAnOpening) {
    Level whole;
    must(whole.add_room(std::array{Rect{0, 0, 4, 4}, Rect{3, 2, 4, 3}, Rect{6, 3, 3, 4}}));
    must(set_room_shape(whole, 0, RoomShape::smooth()));
    Level parted = whole;
    must(parted.paint(1, std::array{Rect{4, 2, 3, 3}, Rect{6, 3, 3, 4}}));
    must(set_room_shape(parted, 1, RoomShape::smooth()));
    for (int y = 2; y < 5; ++y) must(parted.set_mark(east_of(3, y), MarkKind::opening));
    EXPECT_EQ(outlines(parted), outlines(whole));

    const std::vector<Stretch> wall = stretches_of(outlines(whole));
    const auto heading = [](Stretch each) {
        return std::atan2(each.second.y - each.first.y, each.second.x - each.first.x);
    };
    for (std::size_t i = 0; i < wall.size(); ++i)
        EXPECT_GT(std::cos(heading(wall[i]) - heading(wall[(i + 1) % wall.size()])), 0.95);
}

TEST(Outlines, TheFloorAndEachRoomGoRoundJustTheirOwnTiles) {
    for (int seed = 0; seed < shaped_levels; ++seed) {
        const Level level = random_shaped_level(seed);
        const Layout& layout = level.layout();
        std::vector<std::optional<RoomId>> rooms{std::nullopt};
        for (const Room& room : layout.rooms()) rooms.emplace_back(room.id);
        for (const std::optional<RoomId> room : rooms) {
            const auto loops = traced(level, {Of::floor, room}, seed % 2 == 0);
            for (const Tile tile : layout.bounds().grown(1)) {
                const bool own = room ? layout.room_at(tile) == room : layout.is_tile_valid(tile);
                if (winding_round(loops, middle_of(tile)) == int{own}) continue;
                // A sharp tip may hold a centre that has no floor beside it, and a drawn line may
                // pass through one.
                const bool in_tip =
                    !layout.is_tile_valid(tile) && std::ranges::none_of(all_dirs, [&](Dir dir) {
                        return layout.is_tile_valid(tile + dir);
                    });
                ASSERT_TRUE(in_tip || (seed % 2 == 1 && distance_to(loops, middle_of(tile)) < 1e-6))
                    << "seed " << seed << " at " << to_string(tile);
            }
        }
    }
}

TEST(Outlines, AWallIsBetweenTwoCentresExactlyWhereItsEdgeIs) {
    for (int seed = 0; seed < shaped_levels; ++seed) {
        const Level level = random_shaped_level(seed);
        const auto walls = traced(level, {.secrets = true}, true);
        for (const Tile tile : level.layout().floor_tiles()) {
            ASSERT_GT(distance_to(walls, middle_of(tile)), 0.001) << "seed " << seed;
            for (const Dir dir : all_dirs) {
                const Point aside{1e-5, 2e-5};
                const Stretch step{middle_of(tile) + aside, middle_of(tile + dir) + aside};
                const bool parted =
                    std::ranges::any_of(walls, [&](Stretch wall) { return cross(wall, step); });
                ASSERT_EQ(parted, level.layout().is_wall(Edge::of(tile, dir)))
                    << "seed " << seed << " at " << to_string(Edge::of(tile, dir));
            }
        }
    }
}

TEST(Outlines, WallsAndFittingsLeaveNoGapRoundTheFloor) {
    for (int seed = 0; seed < shaped_levels; ++seed) {
        const Level level = random_shaped_level(seed);
        std::vector<Stretch> drawn = stretches_of(outlines(level));
        for (const Edge edge : level.layout().marked_edges()) {
            const Point half{0.5, 0.5};
            drawn.emplace_back(middle_of(edge.tile) - half,
                               middle_of(edge.tile + edge.along()) - half);
        }
        for (const auto& [from, to] : stretches_of(outlines(level, {Of::floor})))
            ASSERT_LT(distance_to(drawn, (from + to) * 0.5), 1e-5) << "seed " << seed;
    }
}

TEST(Outlines, APartIsACropOfTheWhole) {
    for (int seed = 0; seed < shaped_levels; ++seed) {
        const Level level = random_shaped_level(seed);
        const Rect area{seed % 23 - 12, seed % 19 - 10, 1 + seed % 7, 5};
        for (const Of of : {Of::walls, Of::floor}) {
            ASSERT_TRUE(coincide(stretches_of(outlines(level, {of})),
                                 stretches_of(outlines(level, {.of = of, .area = area})),
                                 [&](Point point) { return lies_in(area, point); }))
                << "seed " << seed;
        }
    }
}

TEST(Outlines, AnEditChangesOnlyWhatIsNearIt) {
    for (int seed = 0; seed < shaped_levels; ++seed) {
        Level level = random_shaped_level(seed);
        const auto before = stretches_of(outlines(level));
        const std::vector<Edge> walls = level.layout().walls();
        const Edge edge = walls[static_cast<std::size_t>(seed) * 7 % walls.size()];
        must(seed % 2 == 0 ? level.erase(edge.box()) : level.set_mark(edge, Door{}));
        const auto after = stretches_of(outlines(level));
        ASSERT_NE(before, after);
        ASSERT_TRUE(
            coincide(before, after,
                     [&](Point point) { return !lies_in(edge.box().grown(outline_reach), point); }))
            << "seed " << seed;
    }
}

TEST(Outlines, TurnAndMirrorWithTheirLevel) {
    for (int seed = 0; seed < shaped_levels; ++seed) {
        const Level level = random_shaped_level(seed);
        const detail::Transform how{
            (seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0, {900'000, -7}};
        detail::Piece piece = detail::whole(level);
        must(transform(piece, how));
        std::vector<Stretch> expected = stretches_of(outlines(level));
        for (auto& [from, to] : expected) std::tie(from, to) = std::pair{how(from), how(to)};
        EXPECT_TRUE(coincide(stretches_of(outlines(must(level_of(piece)))), expected,
                             [](Point) { return true; }))
            << "seed " << seed;
    }
}

}  // namespace
}  // namespace edgewise
