#pragma once

#include <cstdint>

#include "edgewise/grid/error.hpp"
#include "edgewise/grid/point.hpp"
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

// These keep a small file from asking for vast work.
/// Of a file's rooms, and again of its terrain, with overlaps counted each time.
inline constexpr std::int64_t listed_tiles = 2 * file_tiles;
/// A level's box counts once for each faction that has fog there.
inline constexpr std::int64_t fog_tiles = 16 * file_tiles;
inline constexpr int pictures = 100'000;  ///< In a file, counted for each level that has them.
/// Of the pictures of one level or biome together.
inline constexpr std::int64_t pixels = std::int64_t{2} * picture_side * picture_side;

/// Each refuses a value past its limit, and names the limit.
[[nodiscard]] Status check_tile(Tile tile);
[[nodiscard]] Status check_point(Point point);  ///< Also what is not a number.
[[nodiscard]] Status check_area(Rect area);
[[nodiscard]] Status check_footprint(Size footprint);
[[nodiscard]] Status check_picture(std::int64_t width, std::int64_t height);
[[nodiscard]] Status check_pixels(std::int64_t total);
[[nodiscard]] Status check_file_bytes(std::int64_t bytes);

}  // namespace edgewise::limits
