#pragma once

#include <bit>
#include <cstdint>

#include "edgewise/art/image.hpp"

namespace edgewise::art {

/// a * b / 255, rounded.
constexpr std::uint8_t scaled(unsigned a, unsigned b) {
    const unsigned product = a * b + 128;
    return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

constexpr Color tinted(Color color, Color tint) {
    return {scaled(color.r, tint.r), scaled(color.g, tint.g), scaled(color.b, tint.b),
            scaled(color.a, tint.a)};
}

/// Two channels at a time and with no branch, so that a loop of these is vectorised.
inline Color over_opaque(Color top, Color under) {
    constexpr std::uint32_t lanes = 0x00FF00FF;
    constexpr auto opaque = std::bit_cast<std::uint32_t>(Color{});
    const auto above = std::bit_cast<std::uint32_t>(top);
    const auto below = std::bit_cast<std::uint32_t>(under);
    const std::uint32_t alpha =
        std::endian::native == std::endian::little ? above >> 24 : above & 255;
    const auto mix = [&](int shift) {
        const std::uint32_t sum = (above >> shift & lanes) * alpha +
                                  (below >> shift & lanes) * (255 - alpha) + 0x00800080;
        return ((sum + (sum >> 8 & lanes)) >> 8 & lanes) << shift;
    };
    return std::bit_cast<Color>(mix(0) | mix(8) | opaque);
}

inline Color over(Color top, Color under) {
    if (top.a == 0) return under;
    if (under.a == 255) return over_opaque(top, under);
    const unsigned above = top.a * 255U;
    const unsigned below = under.a * (255U - top.a);
    const unsigned both = above + below;
    const auto mix = [&](unsigned a, unsigned b) {
        return static_cast<std::uint8_t>((a * above + b * below + both / 2) / both);
    };
    return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b),
            static_cast<std::uint8_t>((both + 127) / 255)};
}

}  // namespace edgewise::art
