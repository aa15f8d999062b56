#include "gen/style.hpp"

#include "edgewise/check/check.hpp"
#include "support/testing.hpp"

namespace edgewise::gen {
namespace {

/// Six by two square rooms: a ring of four at each end, and no vault.
Status lay_out_two_rings(Building& building, Rng& /*rng*/) {
    Draft& draft = building.draft;
    for (const Tile cell : Rect{0, 0, 6, 2}) {
        Shape shape(Shape::Kind::chamber, square(cell * 5, 5));
        shape.fill(shape.box());
        shape.survey(draft.gauge);
        const int area = draft.add_area(std::move(shape));
        if (cell.y == 1) draft.join(area, area - 6, {cell * 5 + Tile{2, 0}, Dir::up});
        if (cell.x > 0 && (cell.y == 0 || cell.x == 1 || cell.x == 5)) {
            draft.join(area, area - 1, {cell * 5 + Tile{0, 2}, Dir::left});
        }
    }
    return {};
}

StyleRecipe two_rings() {
    return {.stages = {lay_out_two_rings, plan_play, carve, add_zones, furnish}};
}

TEST(Styles, SharedStagesNeedNeitherATreeNorAVault) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Dungeon dungeon =
            must(build_dungeon(two_rings(), {.seed = seed, .loops = 0, .locks = 3, .levels = 2}));
        EXPECT_FALSE(dungeon.levels[0].details().vault);
        for (const Problem& problem : must(check(dungeon))) ADD_FAILURE() << problem.message;
    }
}

TEST(Styles, ALockGoesOnlyWhereNoWayLeadsRoundIt) {
    // Three joints lie between the rings, and two lead to dead ends.
    EXPECT_TRUE(build_dungeon(two_rings(), {.loops = 0, .locks = 5}));
    EXPECT_TRUE(refused(build_dungeon(two_rings(), {.loops = 0, .locks = 6}), "only 5 rooms"));
}

}  // namespace
}  // namespace edgewise::gen
