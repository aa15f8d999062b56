#include "edgewise/art/rasteriser.hpp"
#include "edgewise/art/scene.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(FarView, VastVoidIsOneQuadAndTheFloorIsStillDrawn) {
    Level level = open_room(5, 5);
    must(level.add_room(Rect{7995, 7995, 5, 5}));
    DrawList list;
    list_scene(level, *built_in_biome("ruins"), Camera::showing({0, 0, 300, 300}, 1), {}, list);
    EXPECT_LT(list.quads().size(), 200U);
    Image image;
    must(Rasteriser().draw(list, image));
    const Color meadow = image.at({150, 150});
    EXPECT_GT(meadow.g, meadow.r);
    EXPECT_EQ(image.at({299, 299}), meadow);
    EXPECT_GT(image.at({2, 2}).r, image.at({2, 2}).g) << "sandstone";
}

TEST(FarView, ASmallLevelKeepsItsLandAtTheSameZoom) {
    DrawList list;
    list_scene(open_room(5, 5), *built_in_biome(), Camera::showing({0, 0, 50, 50}, 1), {}, list);
    EXPECT_GT(list.quads().size(), 2400U);
}

}  // namespace
}  // namespace edgewise
