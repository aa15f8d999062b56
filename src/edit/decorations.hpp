#pragma once

#include "edgewise/edit/clip.hpp"

/// The parts of an imported map's Scenery that belong to a place: lights, columns, water, round
/// rooms and steps. An area has those that lie wholly inside it.
namespace edgewise::edit {

Status remove_decorations(Level& level, Rect area);
Status copy_decorations(const Level& from, Level& to, const Placement& placement);

}  // namespace edgewise::edit
