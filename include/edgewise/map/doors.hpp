#pragma once

#include <string_view>

#include "edgewise/map/level.hpp"

/// What one does to a door. A door's id is its edge; read it with Layout::door_at.
/// Asking for the state that a door is already in succeeds, and changes nothing.
namespace edgewise {

/// Refused while it is locked. Opening a secret door finds it.
[[nodiscard]] Status open_door(Level& level, Edge edge);
/// Opens it even if it is locked, as a button does.
[[nodiscard]] Status force_door(Level& level, Edge edge);
/// Refused if it is broken, or if an entity spans it.
[[nodiscard]] Status close_door(Level& level, Edge edge);
/// Closes and locks it. Refused when close_door would be.
[[nodiscard]] Status lock_door(Level& level, Edge edge);
/// Leaves it closed. If the door names a key, `key` must be that one.
[[nodiscard]] Status unlock_door(Level& level, Edge edge, std::string_view key = {});
/// Makes a secret door an ordinary one.
[[nodiscard]] Status reveal_door(Level& level, Edge edge);
/// Lowers its integrity. At 0 it is broken: open and two-way for good.
[[nodiscard]] Status damage_door(Level& level, Edge edge, int amount);

}  // namespace edgewise
