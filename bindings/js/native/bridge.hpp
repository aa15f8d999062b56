#pragma once

#include "edgewise/plan/detail/back_end.hpp"
#include "script/datum.hpp"

namespace edgewise::js {

/// Calls the method of that name in src/graphics.ts. What it throws comes back as an Error.
[[nodiscard]] Result<script::Datum> ask_graphics(std::string_view method, script::List arguments);

/// Measures text and draws plans by asking that.
const detail::PlanBackEnd& canvas_back_end();

}  // namespace edgewise::js
