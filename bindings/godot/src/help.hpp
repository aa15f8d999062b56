#pragma once

#include "classes.hpp"

namespace edgewise::godot {

/// A class's page for the editor's help, as Godot's XML.
std::string help_page(const Class& described);

}  // namespace edgewise::godot
