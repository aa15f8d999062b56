#pragma once

#include "edgewise/edit/editor.hpp"
#include "edgewise/store/native.hpp"
#include "support/testing.hpp"

namespace edgewise::edit {

constexpr Point on_tile(int x, int y) {
    return {x + 0.5, y + 0.5};
}

constexpr Point on_edge(Edge edge) {
    return {edge.tile.x + (edge.side == Side::top ? 0.5 : 0),
            edge.tile.y + (edge.side == Side::left ? 0.5 : 0)};
}

inline Status drag(Editor& editor, Tool tool, Point from, Point to, Press button = Press::put) {
    if (editor.tool() != tool) editor.use(tool);
    editor.press(from, button);
    return editor.release(to);
}

inline Status click(Editor& editor, Tool tool, Point at, Press button = Press::put) {
    return drag(editor, tool, at, at, button);
}

inline std::string bytes_of(const Editor& editor) {
    return must(write_dungeon(editor.dungeon()));
}

inline Editor editor_of(std::string_view drawing) {
    return Editor(Dungeon::of(sketch(drawing).level));
}

}  // namespace edgewise::edit
