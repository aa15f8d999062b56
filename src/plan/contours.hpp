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
    std::vector<Line> walls{};   ///< Straight runs along the grid.
    std::vector<Line> curves{};  ///< The walls of shapes, and those that meet them.
    TileMask shaped{};           ///< The floor of the rooms that have a shape.
    TileMask cut{};              ///< The tiles that a curve may run through, void ones too.
    TileMask whole_tiles{};      ///< The rest of the floor.

    /// Calls `visit(Line)` for each wall and curve.
    void for_each_line(auto visit) const {
        std::ranges::for_each(walls, visit);
        std::ranges::for_each(curves, visit);
    }
};

}  // namespace edgewise::plan
