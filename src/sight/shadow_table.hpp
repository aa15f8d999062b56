#pragma once

#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/map/layout.hpp"

namespace edgewise::sight {

/// The largest radius whose rows fit in 32 bits.
inline constexpr int table_radius = 15;

/// Adds what a floor tile sees to `out`, whose frame must hold the whole disc.
void look_up_view(const Layout& layout, Tile eye, int radius, TileMask& out);

}  // namespace edgewise::sight
