#pragma once

#include "plan/scene.hpp"

namespace edgewise::plan {

/// A natural outline round some tiles, which keeps the middle of every tile on its own side.
struct Shore {
    /// A stretch about a tile long, with the inside on its right.
    using Stretch = std::array<Point, 6>;

    /// Where a wall bounds the tiles, the outline keeps to it and there is no stretch.
    /// `roughness` is how far it may jut out between the ends of a stretch.
    static Shore round(const Scene& scene, const TileMask& tiles, double roughness = 0);

    Shape inside{};
    std::vector<Stretch> stretches{};
};

/// The way from one point of a stretch into the inside.
Point inward_at(const Shore::Stretch& stretch, std::size_t index);

}  // namespace edgewise::plan
