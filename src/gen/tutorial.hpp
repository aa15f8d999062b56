#pragma once

#include "edgewise/map/level.hpp"

namespace edgewise {

[[nodiscard]] Result<Level> build_tutorial();

}  // namespace edgewise
