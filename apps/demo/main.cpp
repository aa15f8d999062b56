// The main job from end to end: make a dungeon, ask who can go where, and draw it.
#include <iostream>

#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/media/plan.hpp"
#include "edgewise/media/png.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"

namespace {

using namespace edgewise;

template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(to_string(result.error()));
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

void run(const std::filesystem::path& folder) {
    const Dungeon dungeon = must(generate({.seed = 7, .rooms = 14}));
    const Level& level = dungeon.levels.front();

    Path path;
    if (!Pathfinder().find(level, *level.details().start, *level.details().exit, path,
                           {.doors = DoorPolicy::all})) {
        throw std::runtime_error(std::string(to_string(path.outcome)));
    }
    const PlanOptions plan{.routes = {{path.tiles, {}, fmt::format("route, {:.1f}", path.cost)}}};

    must(save_dungeon(dungeon, folder / "demo.json"));
    must(write_file(folder / "demo.png", must(draw_plan(level, plan).and_then(encode_png))));
    fmt::print("Wrote {} and {}\n", (folder / "demo.json").string(),
               (folder / "demo.png").string());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run(argc > 1 ? argv[1] : ".");
        return 0;
    } catch (const std::exception& problem) {
        std::cerr << "edgewise-demo: " << problem.what() << '\n';
        return 1;
    }
}
