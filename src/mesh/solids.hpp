#pragma once

#include <functional>

#include "mesh/faces.hpp"

namespace edgewise::mesh {

/// An upright block. Walls, frames, bars and steps are all made of these, which may overlap freely.
struct Solid {
    Quad base{};
    Heights heights{};
    SurfaceKind kind = SurfaceKind::wall;
};

/// Adds the outside of the solids whose middles are in `area`, less all that is within another or
/// against it. Where two have a face in the same place, the earlier one keeps it. What rests on the
/// floor gets no underside.
void add_skin(std::span<const Solid> solids, Rect area,
              const std::function<std::string_view(Point)>& theme_at, Faces& faces);

}  // namespace edgewise::mesh
