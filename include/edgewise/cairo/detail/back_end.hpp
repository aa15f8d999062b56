#pragma once

#include "edgewise/plan/detail/back_end.hpp"

namespace edgewise::plan {

/// Pixels and PDF by cairo, and text by Pango.
const detail::PlanBackEnd& cairo_back_end();

}  // namespace edgewise::plan
