// A faction's memory in the native file.
#include "edgewise/map/subdivide.hpp"
#include "edgewise/store/native.hpp"
#include "support/changes.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(SavedMemory, ComesBackAndNeedsVersionTwoOnlyWhileItDiffersFromTheLevel) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rng rng(seed);
        Dungeon dungeon = Dungeon::of(half_remembered(rng));
        Level& level = dungeon.levels[0];
        EXPECT_TRUE(contains(must(write_dungeon(dungeon)), R"("version": 1)"));

        change_things(level, level.layout().bounds(), rng, 40);
        const std::string text = must(write_dungeon(dungeon));
        EXPECT_TRUE(contains(text, R"("version": 2)"));
        EXPECT_EQ(must(parse_dungeon(text)).levels[0].fog("party"), level.fog("party")) << seed;

        level.set_visible("party", level.fog("party").explored);
        EXPECT_TRUE(contains(must(write_dungeon(dungeon)), R"("version": 1)"));
    }
}

TEST(SavedMemory, IsAnUnknownKeyToVersionOne) {
    const Dungeon dungeon = must(parse_dungeon(R"({"format": "edgewise", "version": 1, "levels": [{
        "rooms": [{"id": 0, "rects": [[0, 0, 2, 1]]}],
        "fog": [{"faction": "party", "explored": [[0, 0, 2, 1]], "remembers": "a song"}]}]})"));
    EXPECT_TRUE(contains(must(write_dungeon(dungeon)), R"("remembers": "a song")"));
}

TEST(SavedMemory, IsScaledWithItsLevel) {
    Level level = open_room(4, 1);
    must(level.set_mark(east_of(2, 0), MarkKind::window));
    level.set_fog("party", {.explored = level.layout().floor_in({0, 0, 4, 1})});
    must(level.clear_mark(east_of(2, 0)));
    const Dungeon finer = must(subdivide(Dungeon::of(level), 2));
    EXPECT_EQ(finer.levels[0].fog("party").memory.marks,
              (std::map<Edge, std::optional<Mark>>{{east_of(5, 0), MarkKind::window},
                                                   {east_of(5, 1), MarkKind::window}}));
}

}  // namespace
}  // namespace edgewise
