#pragma once

#include "edgewise/plan/style.hpp"

namespace edgewise::plan {

/// By its place in plan_style_names.
PlanStyle built_in_style(std::size_t index);

}  // namespace edgewise::plan
