#include "edgewise/map/detail/room_numbers.hpp"

#include "edgewise/edit/document.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

class KeptNumbers : public testing::Test {
protected:
    /// Three rooms in a row, entered from the right, with a hallway before the last.
    static Dungeon row_of_rooms() {
        Level level = sketch(R"(
            +-+-+-+-+-+-+-+
            |. .D.D. .D. <|
            + + +-+ + + + +
            |. .|#|. .|. .|
            +-+-+ +-+-+-+-+
        )")
                          .level;
        must(level.set_room_details(1, {.hallway = true}));
        return Dungeon::of(level);
    }

    KeptNumbers() { document.keep_room_numbers(); }

    void change(const std::function<Status(Level&)>& edits) {
        must(document.change("Edit", 0,
                             [&](edit::Transaction& step) { return step.edit(0, edits); }));
    }
    const Level& level() const { return document.dungeon().levels[0]; }
    /// By room id, with "-" for none.
    std::string labels() const {
        const detail::RoomNumbers numbers(level());
        std::string all;
        for (const Room& room : level().layout().rooms()) {
            all += numbers.label(room.id).empty() ? "-" : numbers.label(room.id);
        }
        return all;
    }
    void add_room_by_the_start() {
        change([](Level& edited) {
            must(edited.add_room(Rect{7, 0, 2, 2}));
            return edited.set_mark(east_of(6, 0), Door{});
        });
    }

    edit::Document document{row_of_rooms()};
};

TEST_F(KeptNumbers, ANewRoomTakesTheNextUntilTheyAreRenumbered) {
    EXPECT_EQ(labels(), "3-21");
    add_room_by_the_start();
    EXPECT_EQ(labels(), "3-214");
    change(detail::renumber_rooms);
    EXPECT_EQ(labels(), "4-312");
}

TEST_F(KeptNumbers, ErasingOrNamingARoomLeavesTheOthersAlone) {
    change([](Level& edited) { return edited.set_room_details(1, {.name = "Bridge"}); });
    EXPECT_EQ(labels(), "3421");
    change([](Level& edited) { return edited.erase({3, 0, 2, 2}); });
    EXPECT_EQ(labels(), "341");
}

TEST_F(KeptNumbers, NothingIsStoredUnlessANumberWouldChangeAndUndoTakesItBack) {
    change([](Level& edited) { return edited.set_mark(east_of(0, 0), MarkKind::low_wall); });
    EXPECT_TRUE(level().room_details(0).props.empty());
    add_room_by_the_start();
    EXPECT_EQ(level().room_details(0).props, (Props{{"number", 3}}));
    document.undo();
    EXPECT_TRUE(level().room_details(0).props.empty());
}

TEST_F(KeptNumbers, ACopyOfARoomDoesNotTakeItsNumberNorStopTheKeeping) {
    add_room_by_the_start();
    change([](Level& edited) {
        return edited.set_room_details(must(edited.add_room(Rect{0, 5, 2, 2})),
                                       edited.room_details(0));
    });
    EXPECT_EQ(labels(), "3-2145");
    change([](Level& edited) { return edited.erase({3, 0, 2, 2}); });
    EXPECT_EQ(labels(), "3-145");
}

TEST_F(KeptNumbers, ALargeLevelKeepsThemOnceItIsRenumbered) {
    change([](Level& edited) { return edited.paint(9, Rect{0, 10, 200, 100}); });
    change(detail::renumber_rooms);
    add_room_by_the_start();
    EXPECT_EQ(labels(), "3-2145");
}

}  // namespace
}  // namespace edgewise
