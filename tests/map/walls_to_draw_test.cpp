#include "edgewise/map/walls_to_draw.hpp"

#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(WallsToDraw, HoldAnOpeningBesideVoidAndASecretDoor) {
    Level level = open_room(2, 1);
    const std::vector<Edge> rim = level.layout().walls();
    must(level.set_mark(east_of(1, 0), MarkKind::opening));
    must(level.set_mark(east_of(0, 0), MarkKind::opening));
    EXPECT_EQ(walls_to_draw(level.layout()), rim);
    must(level.set_mark(east_of(0, 0), Door{.secret = true}));
    EXPECT_EQ(walls_to_draw(level.layout()).size(), rim.size() + 1);
    EXPECT_EQ(walls_to_draw(level.layout(), {1, 0, 1, 1}).size(), 4U);
}

TEST(WallsToDraw, LeaveNoHoleBetweenTheFittings) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const RandomMap map(seed, {.mark_percent = 50});
        std::vector<Edge> expected;
        for (const Tile tile : map.level.layout().bounds().grown(1)) {
            for (const Dir dir : {Dir::up, Dir::left}) {
                const Mark* mark = map.model.mark(tile, tile + dir);
                const bool is_secret =
                    map.model.is_shut_door(tile, tile + dir) && mark->door.secret;
                const bool is_fitting = mark != nullptr && mark->kind != MarkKind::opening &&
                                        mark->kind != MarkKind::wall && !is_secret;
                const bool is_open = map.model.passable(tile, tile + dir, DoorPolicy::unlocked);
                const bool by_floor =
                    map.model.rooms.contains(tile) || map.model.rooms.contains(tile + dir);
                if (by_floor && !is_open && !is_fitting) expected.push_back(Edge::of(tile, dir));
            }
        }
        ASSERT_EQ(walls_to_draw(map.level.layout()), expected) << seed;
    }
}

}  // namespace
}  // namespace edgewise
