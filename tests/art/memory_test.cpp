// What a faction remembers. The oracle is a picture: out of sight, it never changes.
#include "art/swatches.hpp"
#include "edgewise/art/minimap.hpp"
#include "edgewise/art/rasteriser.hpp"
#include "edgewise/art/scene.hpp"
#include "edgewise/map/doors.hpp"
#include "support/changes.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Image known_picture(const Level& level, const std::optional<std::string>& faction = "party") {
    DrawList list;
    list_scene(level, *built_in_biome(), Camera::showing(level.layout().bounds().grown(1), 16),
               {.fog = faction}, list);
    Image image;
    must(Rasteriser().draw(list, image));
    return image;
}

TEST(FogMemory, NoChangeOutOfSightShowsUntilTheFactionLooksAgain) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Rng rng(seed);
        Level level = half_remembered(rng);
        const Image before = known_picture(level);
        const Image small = must(draw_minimap(level, {.fog = "party"})).image;
        const Image truth = known_picture(level, std::nullopt);
        change_things(level, out_of_sight, rng, 40);
        EXPECT_FALSE(same_pixels(known_picture(level, std::nullopt), truth)) << seed;
        EXPECT_TRUE(same_pixels(known_picture(level), before)) << seed;
        EXPECT_TRUE(same_pixels(must(draw_minimap(level, {.fog = "party"})).image, small)) << seed;

        // Having looked again, it knows what a newcomer does.
        const TileMask all = level.layout().floor_in(level.layout().bounds());
        const TileMask few = level.fog("party").visible;
        for (const char* faction : {"party", "newcomers"}) {
            level.set_visible(faction, all);
            level.set_visible(faction, few);
        }
        EXPECT_TRUE(same_pixels(known_picture(level), known_picture(level, "newcomers"))) << seed;
    }
}

TEST(FogMemory, UndoLeavesNoMemoryOfWhatNeverWas) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Rng rng(seed);
        Level level = half_remembered(rng);
        change_things(level, level.layout().bounds(), rng, 10);
        const Image before = known_picture(level);
        const Edit edit = must(level.record([&] {
            change_things(level, level.layout().bounds(), rng, 30);
            return Status{};
        }));
        must(level.undo(edit));
        EXPECT_TRUE(same_pixels(known_picture(level), before)) << seed;
    }
}

TEST(FogMemory, WhatChangesInSightIsRememberedAsItEnded) {
    Level level = open_room(6, 1);
    must(level.set_mark(east_of(2, 0), Door{}));
    level.set_visible("party", level.layout().floor_in({0, 0, 6, 1}));
    must(level.set_mark(east_of(2, 0), Door{.state = DoorState::open}));
    for (const char* faction : {"newcomers", "party"}) {
        if (faction[0] == 'n') level.set_visible(faction, level.fog("party").visible);
        level.set_visible(faction, level.layout().floor_in({0, 0, 1, 1}));
    }
    EXPECT_TRUE(same_pixels(known_picture(level), known_picture(level, "newcomers")));
}

}  // namespace
}  // namespace edgewise
