#pragma once

#include "edgewise/plan/detail/back_end.hpp"

namespace edgewise::plan {

/// Adds a page with the title, the whole map and the legend. It is turned if the map is wide.
[[nodiscard]] Status print_on_one_page(const Level& level, const PlanOptions& look, Point paper,
                                       const Typesetter& type, PdfWriter& pdf);

}  // namespace edgewise::plan
