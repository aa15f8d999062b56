#include "edgewise/map/doors.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

class Doors : public testing::Test {
protected:
    void hang(const Mark& mark) { must(level.set_mark(edge, mark)); }
    const Door& door() const { return *level.layout().door_at(edge); }

    Level level = open_room(2, 1);
    Edge edge = east_of(0, 0);
};

TEST_F(Doors, OpenCloseLockAndUnlock) {
    hang(Door{.key = "iron_key"});
    EXPECT_EQ(door().integrity, 10);
    must(open_door(level, edge));
    EXPECT_TRUE(level.layout().is_passable(edge.first(), edge.second()));
    EXPECT_FALSE(level.layout().blocks_sight(edge));

    must(lock_door(level, edge));
    EXPECT_TRUE(refused(open_door(level, edge), "is locked"));
    EXPECT_TRUE(refused(unlock_door(level, edge, "gold_key"), "needs \"iron_key\""));
    must(close_door(level, edge));
    EXPECT_EQ(door().state, DoorState::locked);
    must(unlock_door(level, edge, "iron_key"));
    EXPECT_EQ(door().state, DoorState::closed);
    EXPECT_TRUE(refused(open_door(level, south_of(0, 0)), "no door"));
}

TEST_F(Doors, BrokenIsOpenAndTwoWayForGood) {
    hang({Door{.state = DoorState::locked, .secret = true}, Dir::right});
    must(damage_door(level, edge, 9));
    EXPECT_EQ(door().state, DoorState::locked);
    must(damage_door(level, edge, 5));
    EXPECT_EQ(door(), (Door{.state = DoorState::open, .integrity = 0}));
    EXPECT_TRUE(level.layout().is_passable(edge.second(), edge.first()));
    EXPECT_TRUE(refused(close_door(level, edge), "is broken"));
    EXPECT_TRUE(refused(lock_door(level, edge), "is broken"));
    EXPECT_TRUE(refused(damage_door(level, edge, -1), "negative"));
}

TEST_F(Doors, SecretIsAnOpaqueWallUntilFound) {
    hang(Door{.secret = true, .see_through = true});
    EXPECT_TRUE(level.layout().blocks_sight(edge));
    EXPECT_EQ(obstacle_ahead(level.layout(), {0, 0, 1, 1}, Dir::right, DoorPolicy::unlocked)->kind,
              Obstacle::Kind::wall);
    must(reveal_door(level, edge));
    EXPECT_FALSE(level.layout().blocks_sight(edge));
    EXPECT_TRUE(level.layout().is_passable(edge.first(), edge.second(), DoorPolicy::unlocked));
}

TEST_F(Doors, CannotCloseOnAnEntityThatSpansThem) {
    hang(Door{.state = DoorState::open});
    must(level.add_entity({.at = {0, 0}, .size = {2, 1}}));
    EXPECT_TRUE(refused(close_door(level, edge), "entity 1 is in the way"));
    EXPECT_EQ(door().state, DoorState::open);
}

}  // namespace
}  // namespace edgewise
