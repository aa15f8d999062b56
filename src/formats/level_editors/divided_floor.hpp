#pragma once

#include <map>

#include "edgewise/map/layout.hpp"

namespace edgewise::formats {

/// Makes a room of each stretch of floor that void and marks close off, numbered in reading order,
/// and sets the marks. Each mark needs floor beside it.
[[nodiscard]] Result<Layout> divide_floor(const TileMask& floor, const std::map<Edge, Mark>& marks);

}  // namespace edgewise::formats
