#pragma once

#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/plan/detail/drawing.hpp"
#include "edgewise/plan/print.hpp"

/// How a map is shared out over sheets of paper. Lengths are in a PdfWriter's pixels.
namespace edgewise::plan {

inline constexpr double pixels_per_inch = 144;
inline constexpr double pixels_per_mm = pixels_per_inch / 25.4;
inline constexpr double page_margin = 7 * pixels_per_mm;  ///< Printers cannot reach further.
inline constexpr double page_footer = 7 * pixels_per_mm;
inline constexpr double page_overlap = 0.2;  ///< In squares, on each side.

/// Upright.
Point size_of(Paper paper);

struct Tiling {
    Point paper{};      ///< Turned on its side, if that takes fewer sheets.
    double square = 0;  ///< The side of a tile.
    Size tiles{};       ///< On each sheet, the overlap aside.
    Rect view{};
    std::vector<Tile> sheets{};  ///< Column and row of those that have something on them, in order.

    /// Covers the tiles of `view` that are in `wanted`.
    static Tiling of(Rect view, const TileMask& wanted, const PrintOptions& options);

    Rect tiles_on(Tile sheet) const;
    bool has(Tile sheet) const { return std::ranges::binary_search(sheets, sheet); }
    /// "A1", "B1", and so on: the column, then the row.
    static std::string name_of(Tile sheet);
};

}  // namespace edgewise::plan
