#pragma once

#include "edgewise/media/plan.hpp"
#include "edgewise/plan/print.hpp"

namespace edgewise {

/// The bytes of a PDF file: an index, the map at true size on sheets that overlap, and the key.
/// Sheets with nothing on them are left out. Of `look`, the cell has no effect, and a view only
/// chooses the tiles.
[[nodiscard]] Result<std::string> print_pdf(const Level& level, const PlanOptions& look = {},
                                            const PrintOptions& options = {});

}  // namespace edgewise
