#pragma once

#include "edgewise/map/layout.hpp"
#include "edgewise/workspace/detail/form.hpp"

/// An adventure's text in the editor.
namespace edgewise::workspace {

class Workspace;

/// Asks for a theme, and stocks the whole dungeon as one undo step.
[[nodiscard]] Status ask_and_stock(Workspace& work);

/// For the inspector: what the key says of a room beyond its own text, and a button to roll it
/// again.
Fields room_story_fields(Workspace& work, RoomId room);

/// For the inspector: the dungeon's history, holders and hook.
Fields dungeon_story_fields(Workspace& work);

/// Gives each paragraph the space that an adventure's text needs, if the level has a theme.
Fields with_space_for_prose(const Workspace& work, Fields rows);

/// A paragraph for the `read_aloud` property.
Field read_aloud_field(Props& props);

}  // namespace edgewise::workspace
