#pragma once

#include "edgewise/plan/detail/back_end.hpp"
#include "script/datum.hpp"

#ifdef __wasm__
#define EDGEWISE_EXPORT(name) __attribute__((export_name(#name)))
#define EDGEWISE_IMPORT(name) __attribute__((import_module("edgewise"), import_name(#name)))
#else  // For the linter.
#define EDGEWISE_EXPORT(name)
#define EDGEWISE_IMPORT(name)
#endif

namespace edgewise::js {

/// Null if nothing is in that slot.
script::Object* object_at(int slot);
/// The first value that JavaScript has put there.
script::Datum read_inbox();

/// Calls the method of that name in src/graphics.ts. What it throws comes back as an Error.
[[nodiscard]] Result<script::Datum> ask_graphics(std::string_view method, script::List given);

/// Measures text and draws plans by asking that.
const detail::PlanBackEnd& canvas_back_end();

}  // namespace edgewise::js
