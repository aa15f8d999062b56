#pragma once

#include <map>

#include "edgewise/plan/detail/drawing.hpp"

namespace edgewise::plan {

class Scene;

/// Keeps the drawings of props and items off the curved walls that cut across their tiles.
class Clearance {
public:
    Clearance() = default;
    /// The scene must outlive it, and have its contours.
    explicit Clearance(const Scene& scene);

    /// A pen at the middle of a footprint, shifted and shrunk as far as that takes.
    Pen pen_for(Rect footprint) const;

private:
    bool is_cramped(Rect footprint) const;

    const Scene* scene_ = nullptr;
    std::map<Tile, std::vector<Point>> walls_;  ///< Points along those near a cramped prop.
};

}  // namespace edgewise::plan
