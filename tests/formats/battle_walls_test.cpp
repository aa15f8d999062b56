#include <cmath>

#include "battle_support.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/map/doors.hpp"

namespace edgewise::battle_tests {
namespace {

std::vector<Edge> inner_walls(const Level& level) {
    std::vector<Edge> walls = level.layout().walls();
    std::erase_if(walls, [&](Edge edge) { return !level.layout().bounds().contains(edge.box()); });
    return walls;
}

/// On quarters of a tile, so that many pass exactly through centres.
std::vector<Point> any_outline(Rng& rng) {
    std::vector<Point> corners(rng.between(3, 7));
    for (Point& corner : corners) corner = Point(rng.between(1, 47), rng.between(1, 47)) * 0.25;
    corners.push_back(corners.front());
    return corners;
}

/// By casting a ray, with the centre nudged as the rule says.
bool encloses(const std::vector<Point>& outline, Tile tile) {
    const Point centre{tile.x + 0.5 + 1e-4, tile.y + 0.5 + 1e-8};
    bool inside = false;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const Point a = outline[i - 1];
        const Point b = outline[i];
        if ((a.y > centre.y) == (b.y > centre.y)) continue;
        inside ^= centre.x < a.x + (b.x - a.x) * (centre.y - a.y) / (b.y - a.y);
    }
    return inside;
}

TEST(FreeWalls, NoStepLeadsOutOfAClosedOutline) {
    Rng rng(6);
    for (int round = 0; round < 300; ++round) {
        const std::vector<Point> outline = any_outline(rng);
        const Level level = level_from(uvtt({12, 12}, polyline(outline)));
        for (const Tile tile : Rect{0, 0, 11, 11}) {
            for (const Dir dir : {Dir::right, Dir::down}) {
                const bool parted = encloses(outline, tile) != encloses(outline, tile + dir);
                const bool open = level.layout().is_passable(tile, dir);
                // Two walls between neighbours leave both outside, yet apart.
                ASSERT_FALSE(parted && open) << polyline(outline) << to_string(tile);
                if (outline.size() == 4 && encloses(outline, tile) && !parted) {
                    ASSERT_TRUE(open) << polyline(outline) << to_string(tile);
                }
            }
        }
    }
}

TEST(FreeWalls, ACroppedMapCountsFromItsPicture) {
    for (const int pixels : {64, 150}) {
        const Level level = level_from(fmt::format(
            R"({{"resolution": {{"map_origin": {{"x": 2, "y": 2}}, "map_size": {{"x": 4.0, "y": 4}},
                "pixels_per_grid": {}}}, "line_of_sight": [{}, {}]}})",
            pixels, polyline({{3, 2}, {3, 4}}), polyline({{30, 2}, {30, 4}})));
        EXPECT_EQ(inner_walls(level), (std::vector{east_of(0, 0), east_of(0, 1)}));
    }
}

TEST(FreeWalls, AHairlineGapIsClosedButADoorwayIsNot) {
    const auto rooms_with_gap = [](double gap) {
        return level_from(uvtt({4, 3}, polyline({{2, 0}, {2, 1.5 - gap / 2}}) + "," +
                                           polyline({{2, 1.5 + gap / 2}, {2, 3}})))
            .layout()
            .room_count();
    };
    EXPECT_EQ(rooms_with_gap(0.04), 2);
    EXPECT_EQ(rooms_with_gap(0.3), 1);
}

TEST(FreeWalls, ANarrowDoorOnACornerTakesAnEdgeFromTheWall) {
    const Level level =
        level_from(uvtt({4, 4}, polyline({{2, 0}, {2, 1.6}}) + "," + polyline({{2, 2.35}, {2, 4}}),
                        portal({2, 1.6}, {2, 2.35})));
    EXPECT_EQ(level.layout().room_count(), 2);
    EXPECT_EQ(level.layout().doors(), std::vector{east_of(1, 1)});
}

TEST(FreeWalls, APortalThatIsNotClosedIsAWindow) {
    const Level level = level_from(uvtt({2, 1}, "", portal({1, 0}, {1, 1}, false)));
    EXPECT_EQ(write_sketch(level), write_sketch(sketch("+-+-+\n|.w.|\n+-+-+").level));
}

TEST(FreeWalls, LockingADoorKeepsItsOwnSegment) {
    Level level = level_from(uvtt({4, 4}, "", portal({1.2, 1}, {2.8, 2.2})));
    for (const Edge edge : level.layout().doors()) must(lock_door(level, edge));
    const Written scene(level, "foundry", {.cell = 50});
    ASSERT_EQ(list(scene.json, "walls").size(), 1U);
    EXPECT_EQ(field(list(scene.json, "walls")[0], "c"), Value(Value::List{60, 50, 140, 110}));
    EXPECT_EQ(field(list(scene.json, "walls")[0], "ds"), Value(2));
}

TEST(FreeWalls, AnEditChangesOnlyTheWallBesideIt) {
    Level level = level_from(uvtt({20, 10}, polyline({{0, 0.3}, {20, 9.1}})));
    const std::vector<Edge> walls = inner_walls(level);
    must(level.set_mark(walls[walls.size() / 2], Door{}));
    const Written file(level, "uvtt");
    EXPECT_EQ(list(file.json, "line_of_sight").size(), 2U);

    const Level again = file.read_back();
    EXPECT_EQ(write_sketch(again), write_sketch(level));
    double on_the_line = 0;
    for (const FreeWall& wall : again.scenery().walls) {
        const auto off = [](Point point) { return std::abs(0.3 + point.x * 0.44 - point.y); };
        if (off(wall.from) + off(wall.to) < 1e-6) on_the_line += wall.to.x - wall.from.x;
    }
    EXPECT_GT(on_the_line, 18);
}

TEST(FreeWalls, ADiagonalThroughTileCentresStaysDiagonalAwayFromAnEdit) {
    const Level imported = level_from(uvtt({8, 8}, polyline({{0, 0}, {8, 8}})));
    for (const Edge edge : inner_walls(imported)) {
        Level level = imported;
        must(level.set_mark(edge, Door{}));
        const Level again = Written(level, "uvtt", {.cell = 1}).read_back();
        EXPECT_EQ(write_sketch(again), write_sketch(level));
        EXPECT_LE(again.scenery().walls.size(), 4U) << to_string(edge);
    }
}

TEST(FreeWalls, AnyEditsSurviveWritingAndReading) {
    Rng rng(7);
    for (int round = 0; round < 60; ++round) {
        const std::vector<Point> outline = any_outline(rng);
        Level level = level_from(uvtt({12, 12}, polyline(outline)));
        const std::vector<Edge> walls = inner_walls(level);
        for (int edit = 0; edit < 4 && !walls.empty(); ++edit) {
            const std::array<Mark, 3> marks{Door{}, MarkKind::window, MarkKind::opening};
            must(level.set_mark(rng.pick(walls), rng.pick(marks)));
        }
        const Level again = Written(level, "uvtt", {.cell = 1}).read_back();
        EXPECT_EQ(inner_walls(again), inner_walls(level)) << polyline(outline);
        EXPECT_EQ(again.layout().doors(), level.layout().doors()) << polyline(outline);
    }
}

}  // namespace
}  // namespace edgewise::battle_tests
