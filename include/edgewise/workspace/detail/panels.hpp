#pragma once

#include "edgewise/workspace/detail/form.hpp"
#include "edgewise/workspace/detail/workspace.hpp"

/// What the panels say, and what changing them does.
namespace edgewise::workspace {

/// The tool's name, and its options.
Fields tool_fields(Workspace& work);
/// For the selection, the picked edge or the picked tile; failing those, the level.
Fields inspector_fields(Workspace& work);
/// Chooses the level's biome, or one from a file to look at it in.
Field biome_field(Workspace& work);
/// What a click would do now.
std::string_view hint_of(const Workspace& work);
/// The room and the tile under the pointer, and the zoom.
std::string position_of(const Workspace& work);

/// A line of the Problems panel.
struct ProblemRow {
    std::string_view icon{};
    std::string text{};
    std::optional<Place> at{};
};

/// `found` is what the checker gave, which a front end may run on another thread.
std::vector<ProblemRow> problem_rows(const Dungeon& dungeon,
                                     const Result<std::vector<Problem>>& found,
                                     const Warnings& remarks);

// Shared by the tools' options and the inspector.

Fields probe_fields(Workspace& work);
Fields size_fields(Entity& entity);
Fields entity_brush_fields(Workspace& work);
Fields entity_fields(Workspace& work, Entity& entity);
/// For a light's bright range. Empty text leaves it to follow the range.
Field bright_field(std::optional<double>& bright);
Fields shape_brush_fields(edit::Brush& brush, edit::Tool tool);
Field walls_choice(RoomDetails& room);
Fields furniture_brush_fields(edit::Brush& brush);
Fields stance_fields(Stance& stance);
Fields lamp_brush_fields(edit::Editor& editor);
Fields lamp_fields(Light& lamp);
Fields label_fields(MapLabel& label);
/// Those that the level has, and then the other common ones.
Names ground_names(const Level& level);
Names key_names();
Names item_names();
Names theme_names(const Biome& biome);

/// "up, right, down-right": the steps that a 1x1 creature may take from a tile.
std::string moves_from(const Level& level, Tile tile);
/// What one could do on a tile, one action a line.
std::string actions_on(const Level& level, Tile tile);
/// By the number that plans and the checker give it: "Room 3"; or "Hallway" or "Room".
std::string room_heading(const Workspace& work, RoomId id);
/// "3 · Cellar", or for a room with no name its heading.
std::string room_title(const Workspace& work, RoomId id);
std::string level_title(const Dungeon& dungeon, int index);

}  // namespace edgewise::workspace
