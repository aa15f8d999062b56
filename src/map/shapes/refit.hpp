#pragma once

#include "edgewise/map/level.hpp"

namespace edgewise::detail {

/// Gives the round and polygonal rooms of a subdivided level the finer tiles of their shapes, as
/// far as that disturbs no mark, nothing that stands there, and no way through.
void refit_shapes(const Level& coarse, int parts, Level& fine);

}  // namespace edgewise::detail
