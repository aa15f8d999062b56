#pragma once

#include "script/table.hpp"

namespace edgewise::godot {

/// A call's help in Godot's BBCode. It goes on to say what GDScript's types cannot: the keys of
/// each Dictionary, the words that a String may be, and the types behind a Variant.
std::string help_of(std::string_view summary, const script::Signature& signature);

}  // namespace edgewise::godot
