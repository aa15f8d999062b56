#include <gmock/gmock.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/map/scenery.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(Raid, ATemplateKeepsItsLightsAndWater) {
    Level baths;
    must(baths.add_room({10, -4, 5, 4}));
    must(baths.set_details({.name = "Test baths", .start = Tile{10, -4}}));
    must(baths.set_scenery({.lights = {{.at = {10.5, -2.25}, .range = 3}},
                            .water = {{13, -2, 9, 9}},
                            .columns = {{12, -3}}}));
    const Level level = must(generate({.seed = 4, .templates = {baths}})).levels.at(0);

    Scenery expected;
    for (const Room& room : level.layout().rooms()) {
        if (level.room_details(room.id).name != "Test baths") continue;
        const Rect box = room.box;
        expected.lights.push_back({.at = {box.x + 0.5, box.y + 1.75}, .range = 3});
        expected.water.push_back({box.x + 3, box.y + 2, 2, 2});  // None spills into other rooms.
        expected.columns.push_back({box.x + 2.0, box.y + 1.0});
    }
    ASSERT_FALSE(expected.lights.empty());
    EXPECT_EQ(level.scenery(), expected);
}

}  // namespace
}  // namespace edgewise
