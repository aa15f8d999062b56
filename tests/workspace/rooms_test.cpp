#include "edgewise/plan/key.hpp"
#include "session.hpp"

namespace edgewise::workspace {
namespace {

class Numbers : public Session {
protected:
    /// Three rooms in a row, entered from the one that was made last.
    static Level suite(int height) {
        Level rooms = open_room(3, height);
        must(rooms.add_room({3, 0, 3, height}));
        must(rooms.add_room({6, 0, 3, height}));
        for (const int x : {2, 5}) must(rooms.set_mark(east_of(x, 0), Door{}));
        must(rooms.set_room_details(0, {.name = "Crypt"}));
        must(rooms.set_details({.start = Tile{8, 0}}));
        return rooms;
    }

    Names titles() const { return {room_title(work, 0), room_title(work, 1), room_title(work, 2)}; }

    const Names in_order_of_play{"3 · Crypt", "Room 2", "Room 1"};
};

TEST_F(Numbers, AreThoseOfThePlansKey) {
    work.open({must(generate({.seed = 5}))});
    int compared = 0;
    for (const KeyEntry& entry : key_of(level())) {
        if (!entry.room || level().room_details(*entry.room).hallway) continue;
        EXPECT_EQ(work.room_number(*entry.room), entry.label);
        ++compared;
    }
    EXPECT_EQ(compared, 12);
}

TEST_F(Numbers, StayUnderAnEditElsewhereUntilTheyAreRenumbered) {
    open(suite(3));
    EXPECT_EQ(titles(), in_order_of_play);
    must(run("S"));
    click({0, 0});
    EXPECT_EQ(titles(), in_order_of_play);
    must(run("Renumber Rooms"));
    EXPECT_EQ(titles(), (Names{"1 · Crypt", "Room 2", "Room 3"}));
    must(run("Undo"));
    EXPECT_EQ(titles(), in_order_of_play);
}

TEST_F(Numbers, OfALargeLevelComeFromTheFrontEndAndAreNeverAnotherLevels) {
    open(suite(3));
    const Workspace::Moment earlier = work.moment();
    const detail::RoomNumbers of_earlier(level());
    open(suite(detail::most_tiles_to_walk / 8));
    work.take_room_numbers(earlier, of_earlier);
    EXPECT_TRUE(work.awaits_room_numbers());
    EXPECT_EQ(titles(), (Names{"Crypt", "Room", "Room"}));
    work.take_room_numbers(work.moment(), detail::RoomNumbers(level()));
    EXPECT_EQ(titles(), in_order_of_play);
}

}  // namespace
}  // namespace edgewise::workspace
