#include "edgewise/map/shapes.hpp"

#include "c/calls.hpp"
#include "edgewise/map/outlines.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise {
namespace {

TEST(ShapedRooms, AreThoseOfTheLibrary) {
    const Handles map(got<ew_dungeon>(ew_dungeon_create, 1));
    const std::array<ew_point, 3> corners{{{20, 0}, {32, 3}, {20, 6}}};
    got<int32_t>(ew_add_round_room, map.level, ew_rect{0, 0, 7, 5});
    got<int32_t>(ew_add_octagonal_room, map.level, ew_rect{8, 0, 7, 7});
    got<int32_t>(ew_add_polygonal_room, map.level, corners.data(), 3);
    ok(ew_smooth_room(map.level, got<int32_t>(ew_add_room, map.level, ew_rect{0, 9, 3, 3})));
    ok(ew_clear_room_shape(map.level, 1));

    const Level level = must(parse_dungeon(map.saved())).levels[0];
    EXPECT_EQ(level.room_details(0).shape, RoomShape::round({0, 0, 7, 5}));
    EXPECT_EQ(level.room_details(1).shape, std::nullopt);
    EXPECT_EQ(level.layout().room(1)->tile_count, 37);
    EXPECT_EQ(level.room_details(2).shape, RoomShape::polygon({{20, 0}, {32, 3}, {20, 6}}));
    EXPECT_EQ(level.room_details(3).shape, RoomShape::smooth());

    std::vector<Outline> lines;
    for (const ew_outline_point point : listed<ew_outline_point>(
             ew_list_outlines, map.level, EW_OUTLINE_FLOOR, ew_rect{0, 0, 40, 40})) {
        lines.resize(point.outline + 1);
        lines.back().points.push_back({point.at.x, point.at.y});
        lines.back().closed = point.closed != 0;
    }
    EXPECT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines, outlines(level, {OutlineOptions::Of::floor}));
}

}  // namespace
}  // namespace edgewise
