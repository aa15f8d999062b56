#pragma once

#include "edgewise/map/level.hpp"
#include "edgewise/map/scenery.hpp"

/// Where a level's painted picture lies.
namespace edgewise {

/// The tiles that it covers, wholly or in part.
Rect tiles_under(const Backdrop& backdrop);

namespace detail {

/// Empty, unless floor has been added past the frame of a level whose art is a backdrop. Then it is
/// that frame, the floor, and a tile more for the new walls. The biome paints what the backdrop
/// leaves of it.
Rect outgrown_frame(const Level& level);

}  // namespace detail
}  // namespace edgewise
