#include <gmock/gmock.h>

#include "edgewise/edit/operations.hpp"
#include "edgewise/map/scenery.hpp"
#include "hand.hpp"

namespace edgewise::edit {
namespace {

using testing::ElementsAre;

constexpr Rect furnished_box{0, 0, 5, 3};

/// Two rooms in furnished_box with one of everything, and no symmetry.
Editor furnished() {
    Level level = open_room(3, 3);
    must(level.add_room({3, 1, 2, 2}));
    must(level.set_room_details(1, {.name = "Cell"}));
    must(level.set_mark(east_of(2, 1),
                        Mark(Door{.state = DoorState::open, .key = "k"}, Dir::right)));
    must(level.set_mark(south_of(0, 2), MarkKind::window));
    must(level.set_terrain({0, 2, 2, 1}, 3));
    must(level.add_entity(
        {.at = {0, 0},
         .size = {3, 2},
         .facing = Dir::right,
         .sprites = {1, 2, 3, 4, -1, 6},
         .props = {{"patrol", Value::List{Value::List{0, 0}, Value::List{0, 1}}}}}));
    must(level.set_contents({0, 2}, {.items = {{"k"}}, .button = Button{{east_of(2, 1)}}}));
    must(level.set_contents({4, 0}, {.note = "in the void"}));
    must(level.set_details(
        {.start = Tile{1, 2}, .exit = Tile{4, 2}, .zones = {{"wet", {3, 1, 2, 1}}}}));
    Dungeon dungeon = Dungeon::of(std::move(level));
    dungeon.levels.push_back(open_room(1, 1));
    must(connect(dungeon, LinkKind::teleporter, {0, {2, 2}}, {0, {3, 2}}));
    must(connect(dungeon, LinkKind::stairs, {0, {4, 1}}, {1, {0, 0}}));
    Editor editor(std::move(dungeon));
    editor.use(Tool::select);
    editor.select(furnished_box);
    return editor;
}

TEST(Selection, TurnsAsDrawn) {
    const std::string_view drawn = R"(
        +-+-+-+
        |< .D.|
        +-+ +-+
          |>|
          +-+
    )";
    const std::string_view clockwise = R"(
          +-+
          |<|
        +-+ +
        |> .|
        +-+D+
          |.|
          +-+
    )";
    Editor editor = editor_of(drawn);
    editor.select({0, 0, 3, 2});
    must(editor.turn(Turn::clockwise));
    EXPECT_EQ(write_sketch(editor.level()), write_sketch(sketch(clockwise).level));
}

TEST(Selection, EveryStepKeepsItsMeaningWhenTurned) {
    // Written out apart from Placement, for a 5x3 box.
    const std::vector<std::pair<Turn, Tile (*)(Tile)>> turns{
        {Turn::clockwise, [](Tile t) { return Tile{2 - t.y, t.x}; }},
        {Turn::anticlockwise, [](Tile t) { return Tile{t.y, 4 - t.x}; }},
        {Turn::mirror_x, [](Tile t) { return Tile{4 - t.x, t.y}; }},
        {Turn::mirror_y, [](Tile t) { return Tile{t.x, 2 - t.y}; }}};
    for (const auto& [turn, formula] : turns) {
        Editor editor = furnished();
        const Level before = editor.level();
        must(editor.turn(turn));
        const Level& after = editor.level();
        const auto moved = [&, f = formula](Tile t) { return editor.selection().corner() + f(t); };
        for (const Tile tile : furnished_box) {
            EXPECT_EQ(after.layout().room_at(moved(tile)), before.layout().room_at(tile));
            EXPECT_EQ(after.entities().at(moved(tile)), before.entities().at(tile));
            EXPECT_EQ(after.terrain().cost(moved(tile)), before.terrain().cost(tile));
            EXPECT_EQ(after.contents_at(moved(tile)).note, before.contents_at(tile).note);
            for (const Dir dir : all_dirs) {
                EXPECT_EQ(after.layout().is_passable(moved(tile), moved(tile + dir)),
                          before.layout().is_passable(tile, dir));
            }
        }
        EXPECT_EQ(after.details().start, moved({1, 2}));
        EXPECT_EQ(after.entities().find(EntityId{1})->facing,
                  direction(moved({0, 0}), moved({1, 0})));
        EXPECT_THAT(after.contents_at(moved({0, 2})).button->opens,
                    ElementsAre(*Edge::between(moved({2, 1}), moved({3, 1}))));
        EXPECT_EQ(after.contents_at(moved({2, 2})).link->to, moved({3, 2}));
        EXPECT_EQ(editor.dungeon().levels[1].contents_at({0, 0}).link->to, moved({4, 1}));
    }
}

TEST(Selection, TurningAllTheWayRoundGivesTheSameBytes) {
    using enum Turn;
    for (const Rect box : {furnished_box, Rect{-1, 0, 6, 3}}) {
        for (const auto& turns :
             std::vector<std::vector<Turn>>{{clockwise, clockwise, clockwise, clockwise},
                                            {clockwise, anticlockwise},
                                            {mirror_x, mirror_x},
                                            {mirror_x, clockwise, clockwise, mirror_y}}) {
            Editor editor = furnished();
            editor.select(box);
            const std::string before = bytes_of(editor);
            for (const Turn turn : turns) must(editor.turn(turn));
            EXPECT_EQ(bytes_of(editor), before);
        }
    }
}

TEST(Selection, MovesOntoItselfAndBack) {
    Editor editor = furnished();
    const std::string before = bytes_of(editor);
    must(drag(editor, Tool::select, on_tile(0, 0), on_tile(1, -1)));
    EXPECT_EQ(editor.level().layout().bounds(), furnished_box.moved({1, -1}));
    EXPECT_EQ(*editor.level().entities().find(EntityId{1})->props.find("patrol"),
              Value(Value::List{Value::List{1, -1}, Value::List{1, 0}}));
    must(editor.move_selection({-1, 1}));
    EXPECT_EQ(bytes_of(editor), before);
}

TEST(Selection, WiresAndLinksFollowAnEndThatMovesAlone) {
    Editor editor = furnished();
    editor.select({3, 1, 2, 2});
    must(editor.move_selection({10, 0}));
    EXPECT_THAT(editor.level().layout().doors(), ElementsAre(east_of(12, 1)));
    EXPECT_THAT(editor.level().contents_at({0, 2}).button->opens, ElementsAre(east_of(12, 1)));
    EXPECT_EQ(editor.level().contents_at({2, 2}).link->to, (Tile{13, 2}));
    EXPECT_EQ(editor.level().contents_at({13, 2}).link->to, (Tile{2, 2}));
}

TEST(Selection, LightsAndWaterFollowAndAreErased) {
    Level level = open_room(4, 2);
    Scenery scenery;
    scenery.lights.emplace_back().at = {0.25, 0.5};
    scenery.water = {{2, 0, 2, 1}, {3, 0, 9, 9}};
    must(level.set_scenery(scenery));
    Editor editor(Dungeon::of(std::move(level)));
    editor.select({0, 0, 4, 2});
    must(editor.turn(Turn::clockwise));
    EXPECT_EQ(editor.selection(), (Rect{1, -1, 2, 4}));
    EXPECT_EQ(editor.level().scenery().lights.at(0).at, (Point{2.5, -0.75}));
    EXPECT_THAT(editor.level().scenery().water, ElementsAre(Rect{3, 0, 9, 9}, Rect{2, 1, 1, 2}));
    must(editor.erase_selection());
    EXPECT_TRUE(editor.level().scenery().lights.empty());
}

TEST(Selection, GrowsRoundAnEntityThatItCuts) {
    Editor editor = furnished();
    editor.select({2, 1, 2, 1});
    EXPECT_EQ(editor.selection(), (Rect{0, 0, 4, 2}));
}

TEST(Clipboard, APasteHasNewIdsAndItsOwnWires) {
    Editor editor = furnished();
    editor.begin_paste(must(editor.copy()));
    must(click(editor, Tool::select, on_tile(22, 11)));
    const Level& level = editor.level();
    EXPECT_EQ(editor.selection(), (Rect{20, 10, 5, 3}));
    EXPECT_EQ(level.layout().room_at({23, 11}), 3);
    EXPECT_EQ(level.room_details(3).name, "Cell");
    EXPECT_EQ(level.entities().at({20, 10}), EntityId{2});
    EXPECT_THAT(level.contents_at({20, 12}).button->opens, ElementsAre(east_of(22, 11)));
    EXPECT_EQ(level.contents_at({22, 12}).link->to, (Tile{23, 12}));
    EXPECT_FALSE(level.contents_at({24, 11}).link) << "those stairs led out of the selection";
    EXPECT_EQ(level.details().start, (Tile{1, 2}));
    EXPECT_THAT(level.details().exits(), ElementsAre(Tile{4, 2}));
}

TEST(Clipboard, CutAndPasteCarriesTheStartToAnotherLevel) {
    Editor editor = furnished();
    const Clip clip = must(editor.cut());
    EXPECT_EQ(editor.level().layout().floor_count(), 0);
    EXPECT_EQ(editor.level().details(), LevelDetails{});
    editor.show_level(1);
    editor.begin_paste(clip);
    must(editor.turn(Turn::mirror_x));
    must(click(editor, Tool::select, on_tile(12, 1)));
    EXPECT_EQ(editor.level().details().start, (Tile{13, 2}));
    EXPECT_EQ(editor.document().undo_count(), 2);
}

TEST(Clipboard, PastedFloorReplacesWhatIsUnderItAndPastedVoidDoesNot) {
    Editor editor = furnished();
    const Clip clip = must(editor.copy());
    Level under = open_room(5, 3);
    must(under.set_mark(east_of(0, 0), MarkKind::wall));
    must(under.add_entity({.at = {1, 1}}));
    must(under.set_contents({4, 0}, {.items = {{"gem"}}}));
    Editor other(Dungeon::of(std::move(under)));
    must(other.change("Paste", [&](Transaction& step) { return paste(step, 0, clip, {0, 0}); }));
    EXPECT_THAT(other.level().entities().ids(), ElementsAre(EntityId{2}));
    EXPECT_THAT(other.level().layout().tiles_of(0), ElementsAre(Tile{3, 0}, Tile{4, 0}));
    EXPECT_EQ(other.level().contents_at({4, 0}),
              (Contents{.items = {{"gem"}}, .note = "in the void"}));
}

}  // namespace
}  // namespace edgewise::edit
