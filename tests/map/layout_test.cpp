#include <set>

#include "edgewise/map/space.hpp"
#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

void expect_same_rooms(const Layout& layout, const Model& model) {
    std::map<int, Rect> boxes;
    std::vector<Tile> floor;
    Rect bounds;
    for (const auto& [tile, room] : model.rooms) {
        boxes[room] = boxes[room].united(Rect::at(tile));
        bounds = bounds.united(Rect::at(tile));
        floor.push_back(tile);
        ASSERT_EQ(layout.room_at(tile), room);
    }
    ASSERT_EQ(layout.floor_tiles(), floor);
    ASSERT_EQ(layout.bounds(), bounds);
    ASSERT_EQ(layout.room_count(), std::ssize(boxes));
    for (const Room& room : layout.rooms()) ASSERT_EQ(room.box, boxes.at(room.id));
}

void expect_same_edges(const Layout& layout, const Model& model, Rect area) {
    std::set<Edge> walls;
    for (const Tile tile : area) {
        for (const Dir dir : all_dirs) {
            if (model.is_wall(tile, tile + dir)) walls.insert(Edge::of(tile, dir));
            for (const DoorPolicy doors :
                 {DoorPolicy::as_is, DoorPolicy::unlocked, DoorPolicy::all}) {
                ASSERT_EQ(layout.is_passable(tile, tile + dir, doors),
                          model.passable(tile, tile + dir, doors));
            }
        }
    }
    ASSERT_EQ(layout.walls(), std::vector<Edge>(walls.begin(), walls.end()));
    ASSERT_EQ(layout.marked_edges().size(), model.marks.size());
}

TEST(Layout, AgreesWithThePlainRulesThroughRandomEdits) {
    for (int seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        RandomMap map(seed, {.entities = seed % 2 == 0});
        for (int round = 0; round < 8; ++round) {
            for (int i = 0; i < 15; ++i) map.edit();
            expect_same_rooms(map.level.layout(), map.model);
            expect_same_edges(map.level.layout(), map.model, map.area.grown(4));
        }
    }
}

TEST(Layout, RoomsAreWalledUntilAnOpeningJoinsThemBothWays) {
    Layout layout;
    must(layout.paint(1, {0, 0, 2, 1}));
    must(layout.paint(2, {2, 0, 2, 1}));
    EXPECT_FALSE(layout.is_passable({1, 0}, Tile{2, 0}));
    EXPECT_EQ(layout.walls().size(), 11U);

    must(layout.set_mark(east_of(1, 0), MarkKind::opening));
    EXPECT_TRUE(layout.is_passable({1, 0}, Tile{2, 0}));
    EXPECT_TRUE(layout.is_passable({2, 0}, Tile{1, 0}));
    EXPECT_FALSE(layout.is_passable({0, 0}, Tile{2, 0}));
    EXPECT_FALSE(layout.is_tile_valid({4, 0}));
    EXPECT_EQ(layout.room_at({4, 0}), std::nullopt);
    EXPECT_EQ(
        layout.wall_runs(),
        (std::vector<EdgeRun>{
            {south_of(0, -1), 4}, {east_of(-1, 0), 1}, {east_of(3, 0), 1}, {south_of(0, 0), 4}}));
}

TEST(Layout, PaintingBeyondADoorLeavesItAsItWas) {
    Level level = open_room(1, 1);
    const Door door{.state = DoorState::locked, .integrity = 7};
    must(level.set_mark(south_of(0, 0), door));
    EXPECT_FALSE(level.layout().is_passable({0, 0}, Dir::down, DoorPolicy::all));

    must(level.add_room({0, 1, 1, 1}));
    EXPECT_EQ(*level.layout().door_at(south_of(0, 0)), door);
    EXPECT_TRUE(level.layout().is_passable({0, 0}, Dir::down, DoorPolicy::all));
}

TEST(Layout, RefusesMarksThatMakeNoSense) {
    Level level = open_room(2, 2);
    EXPECT_TRUE(refused(level.set_mark(east_of(5, 5), MarkKind::wall), "void on both sides"));
    const Edge furthest{{std::numeric_limits<int>::min(), 0}, Side::left};
    EXPECT_TRUE(refused(level.set_mark(furthest, MarkKind::wall), "at (-2147483648,0) has void"));
    EXPECT_TRUE(refused(Layout().set_mark(furthest, MarkKind::wall), "at (-2147483648,0) has"));
    EXPECT_TRUE(refused(level.set_mark(east_of(0, 0), {MarkKind::opening, Dir::right}), "one-way"));
    EXPECT_TRUE(
        refused(level.set_mark(east_of(0, 0), {MarkKind::door, Dir::up}), "does not cross"));
    EXPECT_TRUE(level.layout().marked_edges().empty());
}

TEST(Layout, StaysWithinTheSideLimitButMayMoveAnywhere) {
    Layout layout;
    must(layout.paint(0, {-1'000'000, -1'000'000, 2, 2}));
    const std::array<Rect, 2> areas{{{-999'990, -1'000'000, 1, 1}, {0, 0, 1, 1}}};
    EXPECT_TRUE(refused(layout.paint(1, areas), "8192"));
    EXPECT_EQ(layout.floor_count(), 4);

    layout.erase(layout.bounds());
    must(layout.paint(1, {1'000'000, 1'000'000, 1, 1}));
    EXPECT_EQ(layout.walls().size(), 4U);
}

TEST(RoomCoords, CountFromTheBottomLeftAndCrossDoors) {
    Level level;
    const RoomId hall = must(level.add_room({0, 0, 4, 1}));
    const RoomId room = must(level.add_room({4, -1, 3, 3}));
    must(level.set_mark(east_of(3, 0), Door{}));
    const Layout& layout = level.layout();

    EXPECT_EQ(layout.room(room)->origin(), (Tile{4, 1}));
    EXPECT_EQ(layout.room(hall)->width(), 4);
    EXPECT_EQ(layout.room(hall)->height(), 1);
    EXPECT_EQ(layout.doors_of(room), std::vector{east_of(3, 0)});
    EXPECT_EQ(must(to_world(layout, {room, 2, 2})), (Tile{6, -1}));
    EXPECT_EQ(must(to_local(layout, {6, -1})), (RoomCoord{room, 2, 2}));
    EXPECT_TRUE(refused(to_world(layout, {hall, 4, 0}), "has no tile"));
    EXPECT_LT((RoomCoord{hall, 3, 0}), (RoomCoord{room, 0, 0}));

    EXPECT_EQ(must(step(layout, {room, 0, 0}, Dir::up)), (RoomCoord{room, 0, 1}));
    EXPECT_TRUE(refused(step(layout, {hall, 3, 0}, Dir::right), "a shut door"));
    EXPECT_TRUE(refused(step(layout, {hall, 3, 0}, Dir::up), "void"));
    EXPECT_EQ(must(step(layout, {hall, 3, 0}, Dir::right, DoorPolicy::unlocked)),
              (RoomCoord{room, 0, 1}));
}

TEST(Space, ShowsATilesDoorsMovesAndEntity) {
    const Sketch s = sketch(R"(
        +-+-+-+
        |.DM/.|
        +-+ +-+
          |.|
          +-+
    )");
    const Space space = space_at(s.level, {1, 0});
    EXPECT_EQ(space.doors, (std::vector{Dir::right, Dir::left}));
    EXPECT_EQ(space.moves, (std::vector{Dir::right, Dir::down}));
    EXPECT_EQ(space.entity, EntityId{1});
    EXPECT_EQ(space_at(s.level, {0, 1}).room, std::nullopt);
}

TEST(Sketch, WritesEverySymbolAsItWasRead) {
    const std::string text =
        "+-+-+-+-+-+-+\n"
        "|<D./.L.S.B>|\n"
        "+o+w+=+~+x+v+\n"
        "|M|&|\"|$|3|.|\n"
        "+-+-+-+-+-+-+\n";
    EXPECT_EQ(write_sketch(sketch(text).level), text);
    EXPECT_TRUE(refused(parse_sketch("+-+-+\n|.?.|\n+-+-+"), "line 2, column 3: '?' is not"));
}

}  // namespace
}  // namespace edgewise
