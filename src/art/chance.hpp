#pragma once

#include <cstdint>

#include "edgewise/grid/rng.hpp"
#include "edgewise/grid/tile.hpp"

/// Cosmetic choices, which follow from a place and a seed alone.
namespace edgewise::art {

/// Each is mixed into the seed, so that one choice says nothing about another.
inline constexpr std::uint64_t ground_stream = scramble(1);
inline constexpr std::uint64_t wall_stream = scramble(2);
inline constexpr std::uint64_t top_stream = scramble(3);
inline constexpr std::uint64_t outer_stream = scramble(4);
inline constexpr std::uint64_t bush_stream = scramble(5);
inline constexpr std::uint64_t scatter_stream = scramble(6);
inline constexpr std::uint64_t hanging_stream = scramble(7);
inline constexpr std::uint64_t piece_stream = scramble(8);

/// From 0 to count - 1.
constexpr int roll(Tile tile, std::uint64_t seed, int count) {
    const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(tile.y)} << 32 |
                                static_cast<std::uint32_t>(tile.x);
    const std::uint64_t bits = scramble(place * 0x9E3779B97F4A7C15U + seed);
    return static_cast<int>((bits >> 32) * static_cast<std::uint64_t>(count) >> 32);
}

}  // namespace edgewise::art
