#pragma once

#include <string>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/tile_mask.hpp"

namespace edgewise {

/// What a caller lays over game art or a plan. A label goes in a plan's legend.

/// Tiles to colour, such as a reach or a field of view. They get a rim.
struct Tint {
    TileMask tiles{};
    std::string label{};
    Color color = Color::rgb(0xF2B705);
    std::uint8_t alpha = 70;  ///< Of the colour inside the rim.
};

/// A line through the middle of a footprint that stands on each tile in turn.
struct Trail {
    std::vector<Tile> tiles{};
    Size footprint{};
    std::string label{};
    std::optional<Color> color{};  ///< By default one that stands out on the picture.
};

}  // namespace edgewise
