#pragma once

#include "workspace/fields.hpp"
#include "workspace/workspace.hpp"

/// What the panels say, and what changing them does.
namespace edgewise::editor {

/// What a field may need of the window.
struct Requests {
    /// Lets the user choose an entity's sprites.
    std::function<void(Entity&)> pick_sprites{};
    std::function<void(Place)> go_to{};
};

Fields tool_fields(Workspace& work, const Requests& requests);
/// For the selection, the picked edge or the picked tile; failing those, the level.
Fields inspector_fields(Workspace& work, const Requests& requests);

// Shared by both.

Fields door_fields(Door& door);
Fields size_fields(Entity& entity);
Fields footprint_fields(Entity& entity, const Requests& requests);
Names item_names();
Names theme_names(const Biome& biome);

/// "up, right, down-right": the steps that a 1x1 creature may take from a tile.
std::string moves_from(const Level& level, Tile tile);
/// What one could do on a tile, one action a line.
std::string actions_on(const Level& level, Tile tile);
/// "Cellar", or "Room 3".
std::string room_title(const Level& level, RoomId id);
std::string level_title(const Dungeon& dungeon, int index);

}  // namespace edgewise::editor
