#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "edgewise/grid/detail/fields.hpp"
#include "edgewise/grid/tile.hpp"

namespace edgewise {

class Rng;

/// A straight direction, clockwise from up. Up is y - 1.
enum class Dir : std::uint8_t { up, right, down, left, none };

inline constexpr Dir first_dir = Dir::up;
inline constexpr std::array<Dir, 4> all_dirs{Dir::up, Dir::right, Dir::down, Dir::left};

/// Up, right, down, left, none, and none from then on.
constexpr Dir next(Dir dir) {
    return dir == Dir::none ? dir : static_cast<Dir>(static_cast<int>(dir) + 1);
}

constexpr Dir opposite(Dir dir) {
    return dir == Dir::none ? dir : static_cast<Dir>(static_cast<int>(dir) ^ 2);
}

constexpr Dir clockwise(Dir dir) {
    return dir == Dir::left ? Dir::up : next(dir);
}

/// What one step adds to a tile: (0,-1) for up, (0,0) for none.
constexpr Tile offset(Dir dir) {
    return {int{dir == Dir::right} - int{dir == Dir::left},
            int{dir == Dir::down} - int{dir == Dir::up}};
}

constexpr Tile operator+(Tile tile, Dir dir) {
    return tile + offset(dir);
}

/// The direction from one tile to its neighbour; none unless they share a side.
constexpr Dir direction(Tile from, Tile to) {
    const std::int64_t dx = std::int64_t{to.x} - from.x;
    const std::int64_t dy = std::int64_t{to.y} - from.y;
    for (const Dir dir : all_dirs) {
        if (offset(dir).x == dx && offset(dir).y == dy) return dir;
    }
    return Dir::none;
}

inline constexpr std::array<std::string_view, 5> dir_names{"up", "right", "down", "left", "none"};
template <>
inline constexpr detail::Names detail::spellings<Dir>{dir_names};

/// One of the four directions, never none.
Dir random_dir(Rng& rng);

/// "up", "right", "down", "left" or "none".
std::string_view to_string(Dir dir);

/// The reverse of to_string, in any letter case.
std::optional<Dir> parse_dir(std::string_view text);

}  // namespace edgewise
