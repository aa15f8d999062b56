#pragma once

#include "edgewise/plan/plan.hpp"

/// A level on paper, to play on or to run it from.
namespace edgewise {

enum class Paper : std::uint8_t { a4, letter };

/// The side of a printed tile.
enum class Square : std::uint8_t { inch, mm25 };

struct PrintOptions {
    static constexpr int max_sheets = 1000;

    Paper paper = Paper::a4;
    Square square = Square::inch;
    bool one_page = false;  ///< Fits the map on one page, at whatever scale that takes.
};

/// The bytes of a PDF file: an index, the map at true size on sheets that overlap, and the key.
/// Sheets with nothing on them are left out. Of `look`, the cell has no effect, and a view only
/// chooses the tiles.
[[nodiscard]] Result<std::string> print_pdf(const Level& level, const PlanOptions& look = {},
                                            const PrintOptions& options = {});

}  // namespace edgewise
