// A plan under fog shows what the faction remembers.
#include "edgewise/media/plan.hpp"
#include "support/changes.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(PlanUnderFog, KeepsItsBytesWhateverChangesOutOfSight) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Rng rng(seed);
        Level level = half_remembered(rng);
        const std::string known = must(draw_plan_svg(level, {.fog = "party"}));
        const std::string truth = must(draw_plan_svg(level));
        change_things(level, out_of_sight, rng, 40);
        EXPECT_TRUE(must(draw_plan_svg(level)) != truth) << seed;
        EXPECT_TRUE(must(draw_plan_svg(level, {.fog = "party"})) == known) << seed;
    }
}

}  // namespace
}  // namespace edgewise
