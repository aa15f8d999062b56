#pragma once

#include <optional>

#include "edgewise/plan/detail/drawing.hpp"

/// The pictures of commands and tools, as lines, so that they are sharp at any scale.
namespace edgewise::workspace {

inline constexpr double icon_side = 24;

/// Its ink is the colour of the front end's text.
struct IconLayer {
    plan::Shape shape{};
    std::optional<Color> fill{};
    bool inked = false;  ///< Filled with ink.
    double width = 0;    ///< Of its line of ink, with round ends; 0 for none.
    bool dotted = false;
};

/// From the bottom up. Empty for an unknown name, in any letter case.
std::vector<IconLayer> icon_layers(std::string_view name);

}  // namespace edgewise::workspace
