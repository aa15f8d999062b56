#include "edgewise/map/detail/regions.hpp"

#include <set>

#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

std::set<Tile> walkable_both_ways(const Model& model, Tile from, DoorPolicy doors) {
    std::set<Tile> reached{from};
    for (std::vector open{from}; !open.empty();) {
        const Tile tile = open.back();
        open.pop_back();
        for (const Dir dir : all_dirs) {
            if (model.passable(tile, tile + dir, doors) &&
                model.passable(tile + dir, tile, doors) && reached.insert(tile + dir).second) {
                open.push_back(tile + dir);
            }
        }
    }
    return reached;
}

void expect_regions_of(const RandomMap& map, DoorPolicy doors) {
    const Layout& layout = map.level.layout();
    const auto regions = detail::walkable_regions(layout, layout.floor_in(layout.bounds()), doors);
    std::map<Tile, std::optional<int>> expected;
    int count = 0;
    for (const Tile tile : layout.bounds().grown(1)) {
        if (map.model.rooms.contains(tile) && !expected[tile]) {
            const std::set<Tile> tiles = walkable_both_ways(map.model, tile, doors);
            for (const Tile member : tiles) expected[member] = count;
            ASSERT_LT(count, regions.count());
            EXPECT_EQ(regions.first(count), tile);
            EXPECT_EQ(regions.tile_count(count++), std::ssize(tiles));
        }
        ASSERT_EQ(regions.at(tile), expected[tile]) << to_string(tile);
    }
    EXPECT_EQ(regions.count(), count);
}

TEST(Regions, AgreeWithAPlainFlood) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const RandomMap map(seed, {.mark_percent = 40});
        for (const DoorPolicy doors : {DoorPolicy::as_is, DoorPolicy::all}) {
            expect_regions_of(map, doors);
        }
    }
}

TEST(Regions, RoomsHaveAGateForEachWayThroughADoorway) {
    Level level = sketch("+-+-+-+\n|.|.|.|\n+-+-+-+").level;
    must(level.set_mark(east_of(0, 0), Door{.state = DoorState::locked}));
    must(level.set_mark(east_of(1, 0), Mark(MarkKind::curtain, Dir::left)));
    must(level.set_mark(east_of(2, 0), MarkKind::opening));
    const detail::GateGraph rooms(level.layout());
    const auto beyond = [&](RoomId room) {
        std::vector<RoomId> ids;
        for (const detail::Gate& gate : rooms.gates_from(room)) ids.push_back(gate.to);
        return ids;
    };
    EXPECT_EQ(beyond(0), std::vector{1});
    EXPECT_EQ(beyond(1), std::vector{0});
    EXPECT_EQ(beyond(2), std::vector{1});
}

}  // namespace
}  // namespace edgewise
