#pragma once

#include "classes.hpp"
#include "edgewise/art/image.hpp"

namespace edgewise::godot {

/// Gives the renderer's class a method that puts a draw list on a CanvasItem.
void add_canvas_methods(Class& renderer);

/// An ImageTexture of pixels that are four bytes each.
Variant texture_of(Size size, std::string_view pixels, bool mipmaps = false);

}  // namespace edgewise::godot
