#pragma once

#include "classes.hpp"
#include "script/table.hpp"

namespace edgewise::godot {

/// One of the table's classes, with a method for each of its calls.
Class class_from(const script::Class& listed);

/// For the add-on's own methods, which build on the table's calls. It throws what is refused.
script::Datum run_call(std::string_view class_name, std::string_view call_name,
                       std::span<const script::Datum> arguments);

}  // namespace edgewise::godot
