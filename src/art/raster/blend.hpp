#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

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

inline constexpr auto opaque_black = std::bit_cast<std::uint32_t>(Color{});
inline constexpr int alpha_shift = std::countr_zero(opaque_black);

/// Two channels at a time.
inline Color over_opaque(Color top, Color under) {
    constexpr std::uint32_t lanes = 0x00FF00FF;

    const auto above = std::bit_cast<std::uint32_t>(top);
    const auto below = std::bit_cast<std::uint32_t>(under);
    const std::uint32_t alpha = above >> alpha_shift & 255;
    const auto mix = [&](int shift) {
        const std::uint32_t sum = (above >> shift & lanes) * alpha +
                                  (below >> shift & lanes) * (255 - alpha) + 0x00800080;
        return ((sum + (sum >> 8 & lanes)) >> 8 & lanes) << shift;
    };
    return std::bit_cast<Color>(mix(0) | mix(8) | opaque_black);
}

/// The same for four pixels at once, where the compiler offers vectors.
inline void four_over_opaque(const Color* top, Color* under) {
#ifdef __GNUC__
    using Pixels [[gnu::vector_size(16)]] = std::uint32_t;
    using Channels [[gnu::vector_size(16)]] = std::uint16_t;
    Pixels pixels;
    Channels below;
    std::memcpy(&pixels, top, sizeof pixels);
    std::memcpy(&below, under, sizeof below);
    const Pixels once = pixels >> alpha_shift & 255;
    const auto alpha = reinterpret_cast<Channels>(once | once << 16);
    const auto above = reinterpret_cast<Channels>(pixels | opaque_black);
    const auto mix = [&](Channels a, Channels b) {
        const Channels sum = a * alpha + b * (255 - alpha) + 128;
        return (sum + (sum >> 8)) >> 8;
    };
    below = mix(above & 255, below & 255) | mix(above >> 8, below >> 8) << 8;
    std::memcpy(static_cast<void*>(under), &below, sizeof below);
#else
    for (int i = 0; i < 4; ++i) under[i] = over_opaque(top[i], under[i]);
#endif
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
