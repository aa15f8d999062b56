#include "edgewise/map/subdivide.hpp"

#include "edgewise/map/scenery.hpp"
#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Level cut_into(const Level& level, int parts) {
    return must(subdivide(Dungeon::of(level), parts)).levels.at(0);
}

TEST(Subdivide, EveryStepBetweenTilesIsAStepBetweenTheirParts) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const RandomMap map(seed, {.mark_percent = 30, .entities = true, .terrain = true});
        const Level fine = cut_into(map.level, 3);
        EXPECT_EQ(fine.layout().floor_count(), 9 * map.level.layout().floor_count());
        for (const Tile tile : map.level.layout().floor_tiles()) {
            const Rect parts = Rect::at(tile * 3, {3, 3});
            for (const Tile part : parts) {
                ASSERT_EQ(fine.terrain().cost(part), map.level.terrain().cost(tile));
                for (const Dir dir : all_dirs) {
                    ASSERT_EQ(fine.layout().is_passable(part, dir),
                              parts.contains(part + dir) ||
                                  map.model.passable(tile, tile + dir, DoorPolicy::as_is));
                }
            }
        }
    }
}

TEST(Subdivide, PropsAndSceneryGrowButCreaturesKeepTheirSize) {
    Level level = sketch("+-+-+-+\n|< MD&|\n+-+-+-+").level;
    must(level.set_contents({0, 0},
                            {.link = Link{.to = {1, 0}}, .button = Button{{east_of(1, 0)}}}));
    must(level.set_scenery(
        {.scale = TileScale{10, "ft"}, .lights = {{.at = {0.5, 0.5}, .range = 3}}}));
    const Level fine = cut_into(level, 2);
    EXPECT_EQ(fine.entities().find(*fine.entities().at({2, 0}))->size, (Size{1, 1}));
    EXPECT_EQ(fine.entities().find(*fine.entities().at({5, 1}))->size, (Size{2, 2}));
    EXPECT_EQ(fine.contents_at({0, 0}).link->to, (Tile{2, 0}));
    EXPECT_EQ(fine.contents_at({0, 0}).button->opens, fine.layout().doors());
    EXPECT_TRUE(fine.scenery() ==
                (Scenery{.scale = TileScale{5, "ft"}, .lights = {{.at = {1, 1}, .range = 6}}}));
}

TEST(Subdivide, AVaultsGateStaysInItsRing) {
    for (const Tile gate : {Tile{0, 1}, Tile{2, 1}, Tile{1, 0}, Tile{1, 2}}) {
        Level level = open_room(3, 3);
        must(level.set_details({.vault = Vault{{0, 0, 3, 3}, gate}}));
        EXPECT_EQ(cut_into(level, 2).details().vault->box, (Rect{1, 1, 4, 4}));
    }
}

TEST(Subdivide, RefusesWhatWouldBePastALimit) {
    EXPECT_TRUE(refused(subdivide(Dungeon::of(open_room(5000, 1)), 2), "8192"));
    EXPECT_TRUE(refused(subdivide(Dungeon::of(open_room(1, 1)), 0), "1 to 16"));
}

}  // namespace
}  // namespace edgewise
