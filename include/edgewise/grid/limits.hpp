#pragma once

#include <cstdint>

#include "edgewise/grid/error.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise::limits {

inline constexpr int level_side = 8192;  ///< Tiles, across the box round a level's floor.
inline constexpr std::int64_t file_tiles = std::int64_t{level_side} * level_side;  ///< All boxes.
inline constexpr int levels = 1024;                                                ///< In one file.
inline constexpr int coordinate = 1'000'000;  ///< Either way from zero.
inline constexpr int id = 2'000'000'000;      ///< Of a room or an entity.
inline constexpr int footprint_side = 64;     ///< Tiles.
inline constexpr int picture_side = 16'384;   ///< Pixels.
inline constexpr std::int64_t file_bytes = std::int64_t{512} << 20;
inline constexpr int nesting = 64;  ///< Of lists and objects in a file.

/// Each refuses a value past its limit, and names the limit.
[[nodiscard]] Status check_tile(Tile tile);
[[nodiscard]] Status check_area(Rect area);
[[nodiscard]] Status check_footprint(Size footprint);
[[nodiscard]] Status check_picture(std::int64_t width, std::int64_t height);

}  // namespace edgewise::limits
