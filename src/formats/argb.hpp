#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "edgewise/grid/color.hpp"

/// Tiled and Universal VTT put a colour's alpha first, and its "#" is optional.
namespace edgewise::formats {

inline std::optional<Color> parse_argb(std::string digits) {
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 8) std::ranges::rotate(digits, digits.begin() + 2);
    return parse_color('#' + digits);
}

inline std::string argb_digits(Color color) {
    return fmt::format("{:02x}{:02x}{:02x}{:02x}", color.a, color.r, color.g, color.b);
}

}  // namespace edgewise::formats
