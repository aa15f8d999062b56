#pragma once

#include "edgewise/grid/point.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise::detail {

/// The exact one. Rect::centre() gives a tile.
constexpr Point centre_of(Rect area) {
    return {area.x + area.w / 2.0, area.y + area.h / 2.0};
}

}  // namespace edgewise::detail
