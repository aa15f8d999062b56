#include <QTest>

#include "desk.hpp"

namespace edgewise::editor {
namespace {

using Drawing = Desk;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Drawing, AClickPlacesATileAndTheRightButtonErasesIt) {
    EXPECT_TRUE(contains(window->windowTitle().toStdString(), "Edgewise"));
    EXPECT_TRUE(control(*window, "welcome").isVisible());
    click(tile(2, 3));
    EXPECT_THAT(layout().floor_tiles(), ElementsAre(Tile{2, 3}));
    EXPECT_FALSE(window->findChild<QWidget*>("welcome")->isVisible());
    click(tile(2, 3), Qt::RightButton);
    EXPECT_EQ(layout().floor_count(), 0);
}

TEST_F(Drawing, ADragFillsItsRectangleFromAnyCornerInOneStep) {
    for (const Tile from : {Tile{1, 1}, Tile{2, 1}, Tile{1, 3}, Tile{2, 3}}) {
        drag(tile(from.x, from.y), tile(3 - from.x, 4 - from.y));
        EXPECT_EQ(layout().bounds(), (Rect{1, 1, 2, 3}));
        EXPECT_EQ(layout().floor_count(), 6);
        key("Ctrl+Z");
        EXPECT_EQ(layout().floor_count(), 0);
    }
    key("Ctrl+Shift+Z");
    drag(tile(3, 3), tile(2, 2));
    EXPECT_EQ(layout().room(0)->tile_count, 6) << "occupied tiles stay as they are";
    EXPECT_EQ(layout().room(1)->tile_count, 2);
}

TEST_F(Drawing, FloorGoesIntoTheCurrentRoomWhenAsked) {
    drag(tile(1, 1), tile(2, 2));
    choose("options", "Floor joins", "The current room");
    drag(tile(4, 1), tile(3, 1));
    EXPECT_EQ(layout().room_count(), 1);
    EXPECT_EQ(layout().floor_count(), 6);
}

TEST_F(Drawing, AClickPlacesAnEdgeAndADragARunThatSkipsVoid) {
    drag(tile(1, 1), tile(2, 3));
    drag(tile(5, 1), tile(6, 3));
    click(edge(east_of(1, 1)));
    EXPECT_THAT(layout().marked_edges(), ElementsAre(east_of(1, 1)));
    click(edge(east_of(1, 1)), Qt::RightButton);

    drag(edge(south_of(1, 2)), {5.5, 3.8});
    EXPECT_THAT(layout().marked_edges(),
                ElementsAre(south_of(1, 2), south_of(2, 2), south_of(5, 2)));
    drag(edge(south_of(5, 2)), edge(south_of(1, 2)), Qt::RightButton);
    EXPECT_THAT(layout().marked_edges(), IsEmpty());
    EXPECT_EQ(editor().document().undo_count(), 6);
}

TEST_F(Drawing, HoverHighlightsTheTileOrTheEdge) {
    open(open_room(6, 6));
    const Point inside{2.5, 2.3};
    const Point beside_edge{3.06, 4.5};
    hover(tile(-3, -3));
    const QRgb floor = color_at(inside);
    ASSERT_EQ(color_at(beside_edge), floor);
    hover(tile(2, 2));
    EXPECT_NE(color_at(inside), floor);
    hover(edge(east_of(2, 4)));
    EXPECT_EQ(color_at(inside), floor);
    EXPECT_NE(color_at(beside_edge), floor);
    EXPECT_EQ(color_at({3.5, 4.3}), floor);
}

TEST_F(Drawing, ADragShowsAPreviewThatEscapeCancels) {
    const QRgb paper = color_at(tile(2, 2));
    press(tile(1, 1));
    hover(tile(4, 4));
    EXPECT_NE(color_at(tile(2, 2)), paper);
    key("Esc");
    EXPECT_EQ(color_at(tile(2, 2)), paper);
    release(tile(4, 4));
    EXPECT_EQ(layout().floor_count(), 0);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Drawing, TheWheelZoomsAboutThePointer) {
    const Point place{7.25, 4.75};
    const QPointF before = window->canvas().position_of(place);
    for (const int notches : {3, -9, -40, 2}) {
        const int zoom = window->work().viewport.percent();
        wheel(place, notches);
        EXPECT_EQ(window->work().viewport.percent() > zoom, notches > 0);
        EXPECT_LT((window->canvas().position_of(place) - before).manhattanLength(), 0.01);
    }
}

TEST_F(Drawing, PansByTheMiddleButtonOrSpaceAndDrawsAtNegativeCoordinates) {
    const QPointF target = window->canvas().position_of(tile(9, 6));
    drag(tile(1, 1), tile(9, 6), Qt::MiddleButton);
    EXPECT_EQ(window->canvas().position_of(tile(1, 1)), target);
    QTest::keyPress(window->windowHandle(), Qt::Key_Space);
    drag(tile(0, 0), tile(1, 1));
    QTest::keyRelease(window->windowHandle(), Qt::Key_Space);
    EXPECT_EQ(window->canvas().position_of(tile(0, 0)), target);

    drag(tile(-5, -3), tile(-4, -3));
    EXPECT_EQ(layout().bounds(), (Rect{-5, -3, 2, 1}));
}

TEST_F(Drawing, SpaceDoesNotWorkTheOptionLastClicked) {
    QWidget& hallway = control(control(*window, "options"), "Hallway");
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      hallway.mapTo(window.get(), hallway.rect().center()));
    key("Space");
    EXPECT_TRUE(editor().brush.hallway);
}

TEST_F(Drawing, EveryEdgeMarkAndDoorSettingCanBeMade) {
    open(open_room(8, 2));
    key("W");
    for (const int kind : {0, 1, 2, 3, 4}) {
        choose("options", "Edge", caption_of(mark_kind_names[kind]).c_str());
        click(edge(east_of(kind, 0)));
        EXPECT_EQ(layout().mark_at(east_of(kind, 0))->kind, static_cast<MarkKind>(kind));
    }
    key("D");
    choose("options", "State", "Locked");
    type("options", "Key", "bone_key");
    click(edge(east_of(6, 1)));
    type("inspector", "Integrity", "7");
    choose("inspector", "Secret");
    choose("inspector", "Passable", "Only left");
    EXPECT_EQ(*layout().mark_at(east_of(6, 1)),
              Mark(Door{DoorState::locked, 7, "bone_key", true}, Dir::left));
}

TEST_F(Drawing, RoomsSplitAndMerge) {
    open(open_room(6, 3));
    key("K");
    drag(tile(4, 0), tile(5, 2));
    EXPECT_TRUE(layout().is_wall(east_of(3, 1)));
    key("M");
    click(tile(0, 0));
    click(tile(5, 1));
    EXPECT_EQ(layout().room(0)->tile_count, 18);
}

TEST_F(Drawing, ARefusalIsExplainedAndChangesNothing) {
    open(open_room(2, 2));
    key("E");
    click(tile(4, 4));
    EXPECT_TRUE(contains(toast(), "does not fit at (4,4)"));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Drawing, ASelectionMovesTurnsAndMirrorsWithItsDoorAndEntity) {
    Level room = open_room(4, 2);
    must(room.set_mark(east_of(3, 0), Door{}));
    const EntityId id = must(room.add_entity({.at = {0, 0}, .size = {2, 1}}));
    open(std::move(room));
    const auto footprint = [&] { return level().entities().find(id)->footprint(); };
    key("V");
    drag(tile(3, 1), tile(0, 0));
    drag(tile(2, 1), tile(3, 2));
    key("Right");
    EXPECT_EQ(layout().bounds(), (Rect{2, 1, 4, 2}));
    key("R");
    EXPECT_EQ(layout().bounds(), (Rect{3, 0, 2, 4}));
    EXPECT_THAT(layout().doors(), ElementsAre(south_of(4, 3)));
    EXPECT_EQ(footprint(), (Rect{4, 0, 1, 2}));
    key("H");
    EXPECT_THAT(layout().doors(), ElementsAre(south_of(3, 3)));
    key("Esc");
    drag(tile(3, 0), tile(4, 2));
    EXPECT_EQ(footprint(), (Rect{4, 2, 1, 2}));
}

TEST_F(Drawing, ACopyPastesInAnotherWindow) {
    open(sketch("+-+-+-+\n|. .D.|\n+-+-+-+").level);
    const std::string drawn = write_sketch(level());
    key("Ctrl+A");
    key("Ctrl+C");
    key("Del");
    EXPECT_EQ(layout().floor_count(), 0);

    restart();
    key("Ctrl+V");
    click(tile(5, 5));
    EXPECT_EQ(layout().bounds(), (Rect{4, 5, 3, 1}));
    EXPECT_EQ(write_sketch(level()), drawn);
}

}  // namespace
}  // namespace edgewise::editor
