// A little floor in a vast box, drawn as tiles, beside merely filling a picture of that size.
#include <fmt/core.h>

#include "edgewise/codecs/tiles.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// Rooms of 25 tiles, from one corner of the box to the other.
Level rooms_across(int side, int rooms) {
    Level level;
    for (int room = 0; room < rooms; ++room) {
        const int at = room * (side - 5) / (rooms - 1);
        must(level.add_room(Rect{at, at, 5, 5}));
    }
    return level;
}

void measure_sparse_tiles() {
    // No level can have ten times the largest box, so that is compared with a tenth of it.
    for (const auto& [side, rooms] : {std::pair{2530, 2}, {8000, 2}, {8000, 20}}) {
        const Level level = rooms_across(side, rooms);
        const auto draw = [&] { return must(draw_tiles(level, *built_in_biome())); };
        const Size size = draw().size();
        const std::vector<double> times = race({draw, [&] { must(Image::make(size, white)); }});
        at_most(fmt::format("{} floor tiles in {}x{} ({:.2f} s), times a blank picture", 25 * rooms,
                            side, side, times[0]),
                times[0] / times[1], 6);
    }
}

const Listed sparse_tiles_benchmark("sparse_tiles", measure_sparse_tiles);

}  // namespace
}  // namespace edgewise::bench
