#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace edgewise {

/// sRGB, with alpha not multiplied in.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex), alpha};
    }
    constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }

    friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color white = Color::rgb(0xFFFFFF);
inline constexpr Color transparent = Color::rgb(0, 0);

/// "#ff8000", or "#ff8000c0" if it is not opaque.
std::string to_string(Color color);

/// The reverse of to_string, in any letter case.
std::optional<Color> parse_color(std::string_view text);

}  // namespace edgewise
