#pragma once

#include "edgewise/map/detail/knowledge.hpp"
#include "mesh/measures.hpp"

namespace edgewise::mesh {

/// Adds the lights that stand in an area, and their pieces.
void add_lights(const Level& level, const detail::Knowledge& known, const Measures& measures,
                Rect area, Mesh& mesh);

}  // namespace edgewise::mesh
