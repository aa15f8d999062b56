// The tools that work off the grid: shaped rooms, furniture, lamps and labels.
#include "edgewise/map/shapes.hpp"
#include "edgewise/sight/light.hpp"
#include "edgewise/store/native.hpp"
#include "session.hpp"

namespace edgewise::workspace {
namespace {

class FreeTools : public Session {
protected:
    Status stroke(Point from, Point to, edit::Press button = edit::Press::put) {
        work.editor.press(from, button);
        return work.release(to);
    }
    Status tap(Point place, edit::Press button = edit::Press::put) {
        return stroke(place, place, button);
    }
    const Entity& only_entity() const {
        return *level().entities().find(level().entities().ids().at(0));
    }
    std::string bytes() const { return must(write_dungeon(work.editor.dungeon())); }
};

TEST_F(FreeTools, ARoundRoomCutsIntoAHallOrLeavesItAlone) {
    Level hall = open_room(6, 6);
    must(hall.set_mark(east_of(4, 4), Door{}));
    open(hall);
    must(run("Round"));
    EXPECT_TRUE(refused(tap({9.5, 9.5}), "drag across the room"));
    drag({9, 9}, {3, 3});
    EXPECT_EQ(level().room_details(1).shape, RoomShape::round({3, 3, 7, 7}));
    EXPECT_EQ(level().layout().room_at({4, 4}), 1);
    EXPECT_EQ(level().layout().room_at({3, 3}), 0);
    EXPECT_TRUE(level().layout().doors().empty());

    must(run("Undo"));
    must(answer(tool_fields(work), "Shape", "Octagon"));
    must(answer(tool_fields(work), "Cuts into other rooms", 0));
    drag({3, 3}, {9, 9});
    EXPECT_EQ(level().room_details(1).shape, RoomShape::octagon({3, 3, 7, 7}));
    EXPECT_EQ(level().layout().room(0)->tile_count, 36);
    EXPECT_EQ(level().layout().doors().size(), 1U);
}

TEST_F(FreeTools, APolygonIsClickedCornerByCornerAndIsOneStep) {
    must(run("Polygon"));
    for (const Point corner : {Point{0.1, -0.2}, Point{8.2, 6.1}, Point{7.9, 0.3}, Point{0, 6}})
        must(tap(corner));
    work.editor.point_at(Point{0.1, 0.1});
    EXPECT_TRUE(work.editor.preview().refused);
    EXPECT_TRUE(refused(tap({0.1, 0.1}), "may not cross"));
    ASSERT_EQ(work.editor.corners().size(), 4U) << "a refusal loses nothing";
    must(run("Undo"));
    must(run("Backspace"));
    must(answer(tool_fields(work), "Corners", "On half tiles"));
    must(tap({-0.1, 5.6}));
    EXPECT_EQ(shapes<LineShape>().back().points.size(), 4U);
    must(tap({0, 5.5}));
    EXPECT_EQ(level().room_details(0).shape, RoomShape::polygon({{0, 0}, {8, 6}, {0, 5.5}}));
    EXPECT_EQ(work.editor.document().undo_count(), 1);
    EXPECT_FALSE(work.editor.busy());
}

TEST_F(FreeTools, ACaveIsSmoothAsItGrowsAndWhenItIsSplit) {
    must(run("Floor"));
    must(answer(tool_fields(work), "Cave", 1));
    drag({0, 0}, {5, 3});
    must(run("Split"));
    drag({0, 0}, {1, 3});
    EXPECT_EQ(level().room_details(1).shape, RoomShape::smooth());
    must(answer(inspector_fields(work), "Walls", "Along the grid"));
    EXPECT_EQ(level().room_details(1).shape, std::nullopt);
    EXPECT_EQ(level().room_details(0).shape, RoomShape::smooth());
}

TEST_F(FreeTools, FurnitureIsTurnedBeforeOrAfterItIsPutDown) {
    open(open_room(6, 6));
    must(run("Furniture"));
    must(answer(tool_fields(work), "Piece", "Bed"));
    must(run("R"));
    must(tap({3.1, 2.5}));
    EXPECT_EQ(only_entity().footprint(), (Rect{2, 2, 2, 1}));
    EXPECT_EQ(only_entity().stance, Stance{90});

    must(run("H"));
    EXPECT_EQ(only_entity().stance, (Stance{270, true}));
    must(run("Select"));
    click({2, 2});
    for (int quarter = 0; quarter < 4; ++quarter) {
        must(run("R"));
        EXPECT_EQ(only_entity().size, (quarter % 2 == 0 ? Size{1, 2} : Size{2, 1}));
    }
    EXPECT_EQ(only_entity().at, (Tile{2, 2}));
    must(answer(inspector_fields(work), "Turn", 10));
    must(answer(inspector_fields(work), "Shift right", "0.25"));
    EXPECT_EQ(only_entity().stance, (Stance{10, true, {0.25, 0}}));
    EXPECT_EQ(only_entity().size, (Size{1, 2}));
    EXPECT_TRUE(refused(answer(inspector_fields(work), "Shift down", "3"), "at most one tile"));
}

TEST_F(FreeTools, FurnitureOffTheGridBlocksTheNearestFloor) {
    Level tower;
    must(add_shaped_room(tower, RoomShape::round({0, 0, 7, 7})));
    open(tower);
    must(run("Furniture"));
    must(answer(tool_fields(work), "Piece", "Barrel"));
    must(answer(tool_fields(work), "Off the grid", 1));
    work.editor.point_at(Point{1.75, 0.875});
    EXPECT_EQ(shapes<PictureShape>().size(), 2U) << "the level, and the barrel to come";
    must(tap({1.75, 0.875}));
    EXPECT_EQ(only_entity().at, (Tile{1, 1}));
    EXPECT_EQ(only_entity().stance->offset, (Point{0.25, -0.625}));
    must(stroke({1.5, 0.75}, {3.5, 3}));
    EXPECT_EQ(only_entity().at, (Tile{3, 3}));
    EXPECT_EQ(only_entity().stance->offset, (Point{0.25, -0.375}));
    EXPECT_FALSE(tap({20, 20}));
    must(tap({3.5, 3.5}, edit::Press::erase));
    EXPECT_EQ(level().entities().size(), 0);
}

TEST_F(FreeTools, ALampLightsADarkLevelAndCanBeMovedChangedAndRemoved) {
    open(open_room(12, 1));
    must(run("Lamp"));
    must(answer(tool_fields(work), "The level is", "Dark"));
    must(answer(tool_fields(work), "Kind", "Candle"));
    EXPECT_TRUE(refused(tap({5, 5}), "on floor"));
    must(tap({1.02, 0.5}));
    EXPECT_EQ(level().scenery().lights.at(0).at, (Point{1.25, 0.5}));
    EXPECT_EQ(light(level()).at({1, 0}), Brightness::bright);
    EXPECT_EQ(light(level()).at({9, 0}), Brightness::dark);
    must(stroke({1.25, 0.5}, {9.5, 0.5}));
    EXPECT_EQ(light(level()).at({1, 0}), Brightness::dark);
    must(answer(inspector_fields(work), "Lamp range", "20"));
    EXPECT_EQ(light(level()).at({1, 0}), Brightness::bright);
    must(tap({9.4, 0.6}, edit::Press::erase));
    EXPECT_TRUE(level().scenery().lights.empty());
}

TEST_F(FreeTools, ALabelGetsTheKeyboardAndIsHeldAnywhereAlongItsText) {
    open(open_room(9, 4));
    must(run("Label"));
    must(tap({4.5, 2}));
    EXPECT_EQ(work.typing->label, "Text");
    must(answer(inspector_fields(work), "Text", "The old belfry"));
    must(stroke({6.25, 2}, {6.25, -1}));
    EXPECT_EQ(level().scenery().labels, (std::vector<MapLabel>{{{4.5, -1}, "The old belfry"}}));
    must(answer(inspector_fields(work), "Remove the label", 0));
    EXPECT_TRUE(level().scenery().labels.empty());
}

TEST_F(FreeTools, AllOfItIsUndoneAndGoesThroughTheClipboard) {
    const std::string blank = bytes();
    must(run("Round"));
    drag({0, 0}, {8, 6});
    for (const char* tool : {"Furniture", "Lamp", "Label"}) {
        must(run(tool));
        must(tap({3.25, 2.5}));
    }
    const std::string drawn = bytes();
    for (int step = 0; step < 4; ++step) must(run("Undo"));
    EXPECT_EQ(bytes(), blank);
    for (int step = 0; step < 4; ++step) must(run("Redo"));
    EXPECT_EQ(bytes(), drawn);

    for (const char* name : {"Select All", "Copy", "Paste", "R"}) must(run(name));
    click({23, 4});
    EXPECT_EQ(level().room_details(1).shape, RoomShape::round({20, 0, 7, 9}));
    EXPECT_EQ(level().scenery().labels.at(1).at, (Point{24.5, 3.25}));
    EXPECT_EQ(level().scenery().lights.at(1).at, (Point{24.5, 3.25}));
    EXPECT_EQ(level().entities().find(EntityId{2})->stance, Stance{90});
}

}  // namespace
}  // namespace edgewise::workspace
