#pragma once

#include "classes.hpp"

namespace edgewise::godot {

/// EdgewiseMesher, which gives the library's meshes as Godot's arrays and materials.
Class mesher_class();

}  // namespace edgewise::godot
