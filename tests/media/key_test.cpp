#include "edgewise/plan/key.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(Key, ListsATrapInAHallwayUnderALetter) {
    Level level = sketch("+-+-+-+-+-+-+\n|< . . .D. .|\n+-+-+-+-+-+-+").level;
    must(level.set_room_details(1, {.hallway = true}));
    EXPECT_EQ(key_of(level).size(), 1U);
    must(level.add_entity({.at = {4, 0}, .kind = "trap", .name = "spikes", .blocking = false}));
    const std::vector<KeyEntry> key = key_of(level);
    ASSERT_EQ(key.size(), 2U);
    EXPECT_EQ(key[0].label, "1");
    EXPECT_EQ(key[1].label, "a");
    EXPECT_EQ(key[1].paragraphs, std::vector<std::string>{"Traps: spikes"});
    EXPECT_EQ(key[1].tiles, (std::vector<Tile>{{5, 0}}));
}

}  // namespace
}  // namespace edgewise
