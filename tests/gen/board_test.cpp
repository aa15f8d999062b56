#include "edgewise/gen/board.hpp"

#include <set>

#include "edgewise/nav/pathfinder.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(Board, StartsWithAHallwayARoomAndADoor) {
    std::set<std::string> starts;
    for (int seed = 0; seed < 10; ++seed) {
        Level level;
        Rng rng(seed);
        const board::Growth first = must(board::initialize(level, rng));
        const Layout& layout = level.layout();
        EXPECT_EQ(first.hallway, 0);
        starts.insert(to_string(layout.room(first.hallway)->box) + ", " +
                      to_string(layout.room(first.room)->box) + ", " +
                      to_string(layout.doors().at(0)));
        EXPECT_TRUE(refused(board::initialize(level, rng), "empty level"));
    }
    EXPECT_EQ(starts, (std::set<std::string>{"4x1 at (0,0), 3x3 at (4,-1), (3,0)|(4,0)",
                                             "1x4 at (0,0), 3x3 at (-1,4), (0,3)|(0,4)"}));
}

TEST(Board, ARefusedStepChangesNothing) {
    Level level;
    const RoomId first = must(board::initialize(level, Dir::right)).room;
    const RoomId below = must(board::add_room(level, first, Dir::down)).room;
    const RoomId corner = must(board::add_room(level, below, Dir::right)).room;
    must(board::add_room(level, corner, Dir::up));
    const std::uint64_t revision = level.journal().revision();

    EXPECT_TRUE(refused(board::add_room(level, first, Dir::left), "has a door already"));
    EXPECT_TRUE(refused(board::add_room(level, first, Dir::right), "no space"));
    EXPECT_TRUE(refused(board::add_room(level, 0, Dir::up), "no 3x3 room 0"));
    EXPECT_EQ(board::free_sides(level, first), std::vector{Dir::up});
    EXPECT_EQ(level.journal().revision(), revision);
}

TEST(Board, GrowsInTheMiddleOfAGame) {
    Level level;
    const RoomId room = must(board::initialize(level, Dir::right)).room;
    const EntityId hero = must(level.add_entity({.at = {5, 0}}));
    const MoveRules rules{.doors = DoorPolicy::unlocked, .mover = hero};
    Pathfinder finder;
    Path path;
    EXPECT_FALSE(finder.find(level, {5, 0}, {5, -7}, path, rules));
    must(board::add_room(level, room, Dir::up));
    EXPECT_TRUE(finder.find(level, {5, 0}, {5, -7}, path, rules));
}

TEST(Board, HasTheRoomsAskedForAllJoinedByMiddleDoors) {
    for (const int rooms : {1, 2, 30, 800}) {
        Rng rng(rooms);
        const Level level = must(board::grow(rooms, rng));
        const Layout& layout = level.layout();
        EXPECT_EQ(layout.room_count(), 2 * rooms);
        EXPECT_EQ(layout.floor_count(), rooms * (9 + 4));
        EXPECT_EQ(std::ssize(layout.doors()), 2 * rooms - 1);

        DistanceField field;
        Pathfinder().distances(level, std::array{*level.details().start}, field,
                               {.doors = DoorPolicy::unlocked});
        for (const Tile tile : layout.floor_tiles()) ASSERT_TRUE(field.at(tile));
        for (const Room& room : layout.rooms()) {
            if (room.tile_count != 9) continue;
            const Tile centre = room.box.centre();
            for (const Edge door : layout.doors_of(room.id)) {
                ASSERT_TRUE(door.side == Side::top ? door.tile.x == centre.x
                                                   : door.tile.y == centre.y);
            }
        }
    }
}

}  // namespace
}  // namespace edgewise
