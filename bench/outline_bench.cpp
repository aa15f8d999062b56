// The outlines of one view of a level of caves and towers, as the level grows.
#include "edgewise/map/outlines.hpp"
#include "edgewise/map/shapes.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

Level towers_and_caves(int across) {
    Level level;
    for (const Tile plot : Rect{0, 0, across, across}) {
        const RoomId id =
            must(add_shaped_room(level, RoomShape::round(Rect::at(plot * 10, {9, 9}))));
        if ((plot.x + plot.y) % 2 == 0) must(set_room_shape(level, id, RoomShape::smooth()));
    }
    return level;
}

void measure_outlines() {
    const Level small = towers_and_caves(10);
    const Level large = towers_and_caves(100);
    const OutlineOptions view{.area = Rect{30, 30, 40, 30}};
    require(outlines(small, view) == outlines(large, view), "the two views differ");
    const std::vector<double> times =
        race({[&] { outlines(small, view); }, [&] { outlines(large, view); },
              [&] { outlines(small); }, [&] { outlines(large); }});
    at_most("a 40x30 view of 10,000 shaped rooms, times that of 100", times[1] / times[0], 1.5);
    at_most("all of 10,000 rooms, for each room, times all of 100", times[3] / times[2] / 100, 3);
}

const Listed outlines_benchmark("outlines", measure_outlines);

}  // namespace
}  // namespace edgewise::bench
