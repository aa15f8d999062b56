#pragma once

#include <vector>

#include "edgewise/map/layout.hpp"

namespace edgewise {

/// Every edge that must look like a wall, in reading order: Layout::walls(), the openings that have
/// void beyond them, and the secret doors. These, with the other doors, windows, low walls and
/// curtains, close off the floor. Layout::merge_runs joins them into straight runs.
std::vector<Edge> walls_to_draw(const Layout& layout);
/// Those on any side of a tile of the area.
std::vector<Edge> walls_to_draw(const Layout& layout, Rect area);

}  // namespace edgewise
