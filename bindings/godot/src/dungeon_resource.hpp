#pragma once

#include "classes.hpp"

/// A dungeon as one of Godot's resources.
namespace edgewise::godot {

inline constexpr const char* dungeon_class_name = "EdgewiseDungeon";

/// Adds new(), files, and what lets Godot store and duplicate it.
void make_resource(Class& dungeon);

/// An EdgewiseDungeon from a file in any format. It throws what is refused.
Variant read_dungeon(const std::string& path, const Variant& options = Variant::dictionary());

}  // namespace edgewise::godot
