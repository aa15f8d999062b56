#pragma once

#include "workspace/workspace.hpp"

/// The commands on whole levels and their pictures. Each is one undo step.
namespace edgewise::editor {

/// Puts levels after the one that is shown, and shows the first of them.
[[nodiscard]] Status add_levels(edit::Editor& editor, std::string step, Dungeon more);
[[nodiscard]] Status duplicate_level(edit::Editor& editor);
[[nodiscard]] Status remove_level(edit::Editor& editor);
/// By -1 or 1.
[[nodiscard]] Status shift_level(edit::Editor& editor, int by);

/// Cuts each tile of every level into `parts` x `parts`.
[[nodiscard]] Status subdivide_tiles(edit::Editor& editor, int parts);

/// Lays a picture beneath the level, with its top left at tile (0,0).
[[nodiscard]] Status set_backdrop(edit::Editor& editor, const std::filesystem::path& file,
                                  int cell);
[[nodiscard]] Status remove_backdrop(edit::Editor& editor);
/// Returns the name by which entities can use it.
[[nodiscard]] Result<std::string> add_sheet(edit::Editor& editor, const std::filesystem::path& file,
                                            SheetGrid grid);

/// The floor, the art layers and the backdrop.
Rect extent_of(const Level& level);

/// A clip as a native file, so that it can be pasted in another window.
[[nodiscard]] Result<std::string> clip_to_text(const edit::Clip& clip);
/// Takes the first level of any format that is text, such as a sketch.
[[nodiscard]] Result<edit::Clip> clip_from_text(std::string_view text);

}  // namespace edgewise::editor
