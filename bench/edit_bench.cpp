#include <fmt/core.h>
#include <malloc.h>

#include "edgewise/edit/editor.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// What the history holds for each of 200 moves of a square of rooms, on a level of 4 x 4 rooms.
double bytes_a_step(int level_side, int edit_side) {
    Level level;
    for (const Tile room : Rect{0, 0, level_side / 4, level_side / 4})
        must(level.add_room(Rect::at(room * 4, {4, 4})));
    edit::Editor editor(Dungeon::of(std::move(level)));
    editor.select({0, 0, edit_side, edit_side});
    const auto heap_after_moves = [&](int moves) {
        for (int i = 0; i < moves; ++i) must(editor.move_selection({i % 2 == 0 ? -4 : 4, 0}));
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd);
    };
    // The first moves also fill the level's journal.
    const double before = heap_after_moves(200);
    return (heap_after_moves(200) - before) / 200;
}

void measure_undo() {
    const double small = bytes_a_step(64, 8);
    at_most(fmt::format("memory of an 8 x 8 move ({:.0f} bytes), on 2048² over on 64²", small),
            bytes_a_step(2048, 8) / small, 1.1);
    at_most("memory of a move for each of its tiles, 32 x 32 over 8 x 8",
            bytes_a_step(64, 32) / 16 / small, 1.1);
}

const Listed undo_benchmark("undo", measure_undo);

}  // namespace
}  // namespace edgewise::bench
