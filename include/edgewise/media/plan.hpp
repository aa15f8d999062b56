#pragma once

#include "edgewise/plan/plan.hpp"

namespace edgewise {

[[nodiscard]] Result<Image> draw_plan(const Level& level, const PlanOptions& options = {});

/// The same picture as an SVG document, in which text stays text.
[[nodiscard]] Result<std::string> draw_plan_svg(const Level& level,
                                                const PlanOptions& options = {});

}  // namespace edgewise
