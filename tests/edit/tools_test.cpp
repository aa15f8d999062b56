#include <gmock/gmock.h>

#include "hand.hpp"

namespace edgewise::edit {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Rooms 0 and 1, each 3x3, side by side with a wall between them.
Editor side_by_side() {
    Level level = open_room(3, 3);
    must(level.add_room({3, 0, 3, 3}));
    return Editor(Dungeon::of(std::move(level)));
}

TEST(FloorTool, FillsTheSameRectangleFromEveryCorner) {
    for (const Tile corner : {Tile{1, 1}, Tile{2, 1}, Tile{1, 3}, Tile{2, 3}}) {
        Editor editor;
        must(drag(editor, Tool::draw, on_tile(corner.x, corner.y),
                  on_tile(3 - corner.x, 4 - corner.y)));
        EXPECT_EQ(editor.level().layout().bounds(), (Rect{1, 1, 2, 3}));
        EXPECT_EQ(editor.level().layout().floor_count(), 6);
        EXPECT_EQ(editor.document().undo_count(), 1);
    }
}

TEST(FloorTool, LeavesOccupiedTilesInTheirRoom) {
    Editor editor(Dungeon::of(open_room(2, 2)));
    must(drag(editor, Tool::floor, on_tile(3, 3), on_tile(1, 1)));
    EXPECT_EQ(editor.level().layout().room(0)->tile_count, 4);
    EXPECT_EQ(editor.level().layout().room(1)->tile_count, 8);

    must(drag(editor, Tool::floor, on_tile(0, 0), on_tile(1, 1)));
    EXPECT_EQ(editor.document().undo_count(), 1) << "painting nothing is no step";
}

TEST(FloorTool, ChoosesTheRoom) {
    Editor editor(Dungeon::of(open_room(2, 2)));
    const Layout& layout = editor.level().layout();
    must(drag(editor, Tool::floor, on_tile(1, 0), on_tile(4, 0)));
    EXPECT_EQ(layout.room_at({4, 0}), 0) << "a drag out of a room extends it";
    must(click(editor, Tool::floor, on_tile(5, 0)));
    EXPECT_EQ(layout.room_at({5, 0}), 0) << "so does a click beside it";

    editor.brush.into = Into::new_room;
    editor.brush.hallway = true;
    must(click(editor, Tool::floor, on_tile(6, 0)));
    EXPECT_EQ(layout.room_at({6, 0}), 1);
    EXPECT_TRUE(editor.level().room_details(1).hallway);

    editor.brush.into = Into::current_room;
    must(click(editor, Tool::floor, on_tile(-9, -9)));
    EXPECT_EQ(layout.room_at({-9, -9}), 1);
}

TEST(FloorTool, RefusesAnAreaPastTheLimit) {
    Editor editor;
    EXPECT_TRUE(refused(drag(editor, Tool::floor, {0, 0}, {9000, 9000}), "8192"));
    EXPECT_TRUE(refused(click(editor, Tool::floor, {1e300, 0}), "limit"));
    EXPECT_EQ(editor.document().undo_count(), 0);
}

TEST(FloorTool, ErasingClearsAllThatWouldDangle) {
    Editor editor = side_by_side();
    must(click(editor, Tool::door, on_edge(east_of(5, 1))));
    must(drag(editor, Tool::button, on_tile(0, 0), on_edge(east_of(5, 1))));
    editor.brush.link = LinkKind::pit;
    must(drag(editor, Tool::link, on_tile(1, 1), on_tile(4, 1)));
    for (const Tool tool : {Tool::start, Tool::exit, Tool::item, Tool::entity}) {
        must(click(editor, tool, on_tile(5, 2)));
    }
    must(drag(editor, Tool::floor, on_tile(3, 0), on_tile(5, 2), Press::erase));

    const Level& level = editor.level();
    EXPECT_EQ(level.layout().floor_count(), 9);
    EXPECT_EQ(level.details(), LevelDetails{});
    EXPECT_EQ(level.entities().size(), 0);
    EXPECT_FALSE(level.contents_at({1, 1}).link);
    EXPECT_THAT(level.contents_at({0, 0}).button->opens, IsEmpty());
}

TEST(EdgeTools, ARunFollowsTheAxisOfTheDragAndSkipsVoid) {
    Level level = open_room(2, 2);
    must(level.add_room({4, 0, 2, 2}));
    Editor editor(Dungeon::of(std::move(level)));
    must(drag(editor, Tool::draw, {0.5, 1.05}, {4.5, 1.9}));
    EXPECT_THAT(editor.level().layout().marked_edges(),
                ElementsAre(south_of(0, 0), south_of(1, 0), south_of(4, 0)));
}

TEST(EdgeTools, ARunFromCornerToCornerDoesNotOvershoot) {
    const Level level = open_room(8, 8);
    EXPECT_THAT(run_between(level.layout(), {3.05, 4.1}, {2.9, 1.9}),
                ElementsAre(east_of(2, 2), east_of(2, 3)));
}

TEST(EdgeTools, ARunOfWallsSparesDoors) {
    Editor editor(Dungeon::of(open_room(3, 3)));
    must(click(editor, Tool::door, on_edge(east_of(0, 1))));
    must(drag(editor, Tool::wall, on_edge(east_of(0, 0)), on_edge(east_of(0, 2))));
    EXPECT_THAT(editor.level().layout().doors(), ElementsAre(east_of(0, 1)));
    EXPECT_TRUE(editor.level().layout().is_wall(east_of(0, 2)));
}

TEST(EdgeTools, APlainDoorOnlyPicksTheDoorThatIsThere) {
    Editor editor = side_by_side();
    editor.brush.door.key = "iron_key";
    must(click(editor, Tool::door, on_edge(east_of(2, 1))));
    editor.brush.door = {};
    editor.pick({});
    must(click(editor, Tool::door, on_edge(east_of(2, 1))));
    EXPECT_EQ(editor.level().layout().door_at(east_of(2, 1))->key, "iron_key");
    EXPECT_EQ(editor.picked()->edge, east_of(2, 1));
}

TEST(EdgeTools, AOneWayDoorOpensFromThePressedSide) {
    Editor editor = side_by_side();
    editor.brush.one_way = true;
    editor.brush.door.state = DoorState::open;
    must(click(editor, Tool::door, {3.2, 1.5}));
    EXPECT_TRUE(editor.level().layout().is_passable({3, 1}, Dir::left));
    EXPECT_FALSE(editor.level().layout().is_passable({2, 1}, Dir::right));
}

TEST(EdgeTools, ErasingAWallBetweenRoomsOpensItAndErasingThatShutsIt) {
    Editor editor = side_by_side();
    for (const bool open : {true, false}) {
        must(click(editor, Tool::draw, on_edge(east_of(2, 1)), Press::erase));
        EXPECT_EQ(editor.level().layout().is_passable({2, 1}, Dir::right), open);
    }
}

TEST(EdgeTools, ARunThroughAnEntityIsRefusedWhole) {
    Editor editor(Dungeon::of(open_room(4, 4)));
    must(drag(editor, Tool::entity, on_tile(1, 2), on_tile(2, 3)));
    const std::string before = bytes_of(editor);
    EXPECT_TRUE(refused(drag(editor, Tool::wall, {2, 0}, {2, 4}), "entity 1 is in the way"));
    EXPECT_EQ(bytes_of(editor), before);
}

TEST(Gestures, APreviewChangesNothingAndCanBeCancelled) {
    for (const bool by_other_button : {false, true}) {
        Editor editor;
        editor.press(on_tile(1, 1));
        editor.point_at(on_tile(2, 3));
        EXPECT_EQ(editor.preview().tiles, (Rect{1, 1, 2, 3}));
        EXPECT_EQ(editor.preview().label, "2 × 3, new room");
        by_other_button ? editor.press(on_tile(2, 3), Press::erase) : editor.cancel();
        must(editor.release(on_tile(2, 3)));
        EXPECT_EQ(editor.level().layout().floor_count(), 0);
    }
}

TEST(Gestures, SelectErasesAnEntityBeforeItsFloor) {
    Editor editor(Dungeon::of(open_room(2, 1)));
    must(click(editor, Tool::entity, on_tile(0, 0)));
    for (const int floor_left : {2, 1}) {
        must(click(editor, Tool::select, on_tile(0, 0), Press::erase));
        EXPECT_EQ(editor.level().entities().size(), 0);
        EXPECT_EQ(editor.level().layout().floor_count(), floor_left);
    }
}

TEST(RoomTools, SplitThenMerge) {
    Editor editor(Dungeon::of(open_room(4, 2)));
    const Layout& layout = editor.level().layout();
    EXPECT_TRUE(refused(drag(editor, Tool::split, on_tile(0, 0), on_tile(9, 9)), "whole room"));
    must(drag(editor, Tool::split, on_tile(2, 0), on_tile(9, 9)));
    EXPECT_THAT(layout.tiles_of(1), ElementsAre(Tile{2, 0}, Tile{3, 0}, Tile{2, 1}, Tile{3, 1}));
    must(click(editor, Tool::wall, on_edge(east_of(1, 0)), Press::erase));

    must(click(editor, Tool::merge, on_tile(3, 0)));
    must(click(editor, Tool::merge, on_tile(0, 0)));
    EXPECT_EQ(layout.room(1)->tile_count, 8);
    EXPECT_THAT(layout.marked_edges(), IsEmpty()) << "the opening means nothing now";
}

TEST(ThingTools, StairsJoinTwoLevelsInOneStep) {
    Dungeon dungeon = Dungeon::of(open_room(2, 2));
    dungeon.levels.push_back(open_room(3, 3));
    Editor editor(std::move(dungeon));
    must(click(editor, Tool::link, on_tile(1, 1)));
    editor.show_level(1);
    must(click(editor, Tool::link, on_tile(2, 2)));
    EXPECT_EQ(editor.dungeon().levels[0].contents_at({1, 1}).link,
              (Link{LinkKind::stairs, {2, 2}, 1}));
    EXPECT_EQ(editor.level().contents_at({2, 2}).link, (Link{LinkKind::stairs, {1, 1}, 0}));
    EXPECT_EQ(editor.document().undo_count(), 1);

    must(click(editor, Tool::link, on_tile(2, 2), Press::erase));
    EXPECT_THAT(editor.dungeon().levels[0].contents(), IsEmpty());
}

TEST(ThingTools, AButtonIsWiredOnlyToADoorAndForgetsOneThatGoes) {
    Editor editor = side_by_side();
    EXPECT_TRUE(refused(drag(editor, Tool::button, on_tile(0, 0), on_tile(4, 1)), "door"));
    must(click(editor, Tool::door, on_edge(east_of(2, 1))));
    must(click(editor, Tool::button, on_tile(0, 0)));
    must(click(editor, Tool::button, on_edge(east_of(2, 1))));
    EXPECT_THAT(editor.level().contents_at({0, 0}).button->opens, ElementsAre(east_of(2, 1)));
    must(click(editor, Tool::wall, on_edge(east_of(2, 1))));
    EXPECT_THAT(editor.level().contents_at({0, 0}).button->opens, IsEmpty());
}

TEST(ThingTools, AVaultInTheVoidIsBuiltWithItsGate) {
    Editor editor;
    EXPECT_TRUE(refused(drag(editor, Tool::vault, on_tile(0, 0), on_tile(1, 5)), "3x3"));
    must(drag(editor, Tool::vault, on_tile(0, 0), on_tile(4, 3)));
    EXPECT_EQ(editor.level().details().vault, (Vault{{0, 0, 5, 4}, {2, 3}}));
    EXPECT_EQ(editor.level().layout().floor_count(), 3 * 2 + 1);
}

TEST(ThingTools, TheExitMovesUnlessAnotherIsAskedFor) {
    Editor editor(Dungeon::of(open_room(3, 1)));
    must(click(editor, Tool::exit, on_tile(0, 0)));
    must(click(editor, Tool::exit, on_tile(1, 0)));
    editor.brush.extra_exit = true;
    must(click(editor, Tool::exit, on_tile(2, 0)));
    EXPECT_THAT(editor.level().details().exits(), ElementsAre(Tile{1, 0}, Tile{2, 0}));
    must(click(editor, Tool::exit, on_tile(1, 0), Press::erase));
    EXPECT_EQ(editor.level().details().exit, (Tile{2, 0}));
}

}  // namespace
}  // namespace edgewise::edit
