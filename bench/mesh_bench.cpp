// Meshes of whole levels as they grow, and of the chunk that an edit touches.
#include <fmt/core.h>

#include "edgewise/map/shapes.hpp"
#include "edgewise/mesh/mesh.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// Square rooms with doors between them, where one in three is a round tower.
Level halls_and_towers(int across) {
    Level level;
    for (const Tile plot : Rect{0, 0, across, across}) {
        const Rect box = Rect::at(plot * 7, {7, 7});
        must((plot.x + plot.y) % 3 == 0 ? add_shaped_room(level, RoomShape::round(box))
                                        : level.add_room(box));
        must(level.set_mark({box.corner() + Tile{3, 0}, Side::top}, Door{}));
        must(level.set_mark({box.corner() + Tile{0, 3}, Side::left}, Door{}));
    }
    return level;
}

void measure_meshes() {
    const Level small = halls_and_towers(10);
    const Level large = halls_and_towers(50);
    const MeshOptions chunk{.area = Rect{32, 32, 16, 16}};
    require(must(build_mesh(small, chunk)) == must(build_mesh(large, chunk)),
            "the two chunks differ");
    const std::vector<double> times =
        race({[&] { must(build_mesh(small, chunk)); }, [&] { must(build_mesh(large, chunk)); },
              [&] { must(build_mesh(small)); }, [&] { must(build_mesh(large)); }});
    fmt::print("  a chunk takes {:.2f} ms, 100 rooms {:.1f} ms, and 2,500 rooms {:.0f} ms\n",
               times[1] * 1e3, times[2] * 1e3, times[3] * 1e3);
    at_most("a 16x16 chunk among 2,500 rooms, times that among 100", times[1] / times[0], 1.5);
    at_most("all of 2,500 rooms, for each room, times all of 100", times[3] / times[2] / 25, 2);
}

const Listed meshes_benchmark("meshes", measure_meshes);

}  // namespace
}  // namespace edgewise::bench
