#pragma once

#include "edgewise/workspace/detail/workspace.hpp"

/// The commands on whole levels, their pictures and the clipboard. Each is one undo step.
namespace edgewise::workspace {

/// Puts levels after the one that is shown, and shows the first of them.
[[nodiscard]] Status add_levels(edit::Editor& editor, std::string step, Dungeon more);
[[nodiscard]] Status duplicate_level(edit::Editor& editor);
[[nodiscard]] Status remove_level(edit::Editor& editor);
/// By -1 or 1.
[[nodiscard]] Status shift_level(edit::Editor& editor, int by);

[[nodiscard]] Status remove_backdrop(edit::Editor& editor);

// Each of these asks the user first.

/// For the checker: what size of creature must be able to enter every room.
[[nodiscard]] Status ask_creature_size(Workspace& work);
/// Cuts each tile of every level into smaller ones.
[[nodiscard]] Status ask_subdivision(Workspace& work);
/// Lays a picture beneath the level, with its top left at tile (0,0).
[[nodiscard]] Status ask_backdrop(Workspace& work);
/// Adds a sprite sheet, and gives `then` the name by which entities can use it.
[[nodiscard]] Status ask_sheet(Workspace& work, const std::function<void(std::string)>& then);

/// As a native file, so that it can be pasted in another window.
[[nodiscard]] Status to_clipboard(const Workspace& work, const Result<edit::Clip>& clip);
/// Takes the first level of any format that is text, such as a sketch.
[[nodiscard]] Status paste_clipboard(Workspace& work);

}  // namespace edgewise::workspace
