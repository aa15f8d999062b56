#include "plan/scene.hpp"

namespace edgewise::plan {
namespace {

std::vector<Line> runs_of(std::vector<Edge> edges) {
    std::vector<Line> lines;
    for (const EdgeRun run : Layout::merge_runs(std::move(edges)))
        lines.push_back({corner_of(run.first.tile), corner_of(run[run.length].tile)});
    return lines;
}

}  // namespace

Contours Contours::of(const Scene& scene) {
    Contours made{.floor = Shape().boxes(scene.floor.rects()), .whole_tiles = scene.floor};
    std::vector<Edge> walls = scene.known.walls(scene.area);
    std::erase_if(walls, [&](Edge edge) {
        const auto replaces = [&](const RoundRoom& room) {
            return room.replaces(edge, scene.floor);
        };
        return !scene.shows(edge) || std::ranges::any_of(scene.round_rooms, replaces);
    });
    made.walls = runs_of(std::move(walls));
    for (const RoundRoom& room : scene.round_rooms) {
        room.cut_corners(made.floor);
        std::ranges::move(room.arcs(), std::back_inserter(made.curves));
        TileMask square;
        square.insert(room.box());
        made.whole_tiles.remove(square);
    }
    return made;
}

}  // namespace edgewise::plan
