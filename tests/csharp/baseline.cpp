// Path queries straight from C++, for Benchmark.cs to time beside its own.
#include "edgewise/nav/pathfinder.hpp"
#include "edgewise/store/native.hpp"

namespace {

edgewise::Level baseline_level;
edgewise::Pathfinder baseline_finder;
edgewise::Path baseline_path;

}  // namespace

extern "C" void baseline_load(const char* json) {
    baseline_level = edgewise::parse_dungeon(json).value().levels.at(0);
}

/// The summed cost of the paths from each even tile to the odd one after it.
extern "C" double baseline_paths(const edgewise::Tile* ends, int count) {
    double total = 0;
    for (int i = 0; i < count; i += 2) {
        if (baseline_finder.find(baseline_level, ends[i], ends[i + 1], baseline_path,
                                 {.doors = edgewise::DoorPolicy::all})) {
            total += baseline_path.cost;
        }
    }
    return total;
}
