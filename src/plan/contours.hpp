#pragma once

#include "plan/round_room.hpp"

namespace edgewise::plan {

class Scene;

using Line = std::vector<Point>;

/// Floor and walls as they are drawn. The layers ask here, so that none of them needs to know
/// whether a wall runs along the grid or round a shape.
struct Contours {
    static Contours of(const Scene& scene);

    Shape floor{};
    TileMask whole_tiles{};     ///< The floor that no shape cuts into.
    std::vector<Line> walls{};  ///< On the grid: straight runs.
    std::vector<Line> curves{};  ///< The walls of shapes.
};

}  // namespace edgewise::plan
