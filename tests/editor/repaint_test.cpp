#include "desk.hpp"
#include "edgewise/grid/rng.hpp"

namespace edgewise::editor {
namespace {

/// Random gestures of every tool, as the mouse and keys make them.
class AtRandom : public Desk {
protected:
    void gesture() {
        static constexpr std::array keys{"B", "B", "F", "F", "F", "W", "D",   "D", "K",
                                         "M", "E", "I", "U", "L", "S", "X",   "N", "C",
                                         "Z", "A", "V", "V", "R", "H", "Left"};
        // With nothing selected an arrow pans, and the gestures would drift off the canvas.
        const auto before = window->work().viewport;
        key(rng_.pick(keys));
        window->work().viewport = before;
        const Point from{rng_.between(40, 160) / 10.0, rng_.between(40, 120) / 10.0};
        const double dx = rng_.between(-30, 30) / 10.0;
        const Point to{from.x + dx, from.y + rng_.between(-30, 30) / 10.0};
        if (!window->canvas().rect().contains(window->canvas().position_of(from).toPoint())) return;
        drag(from, to, rng_.percent(15) ? Qt::RightButton : Qt::LeftButton);
        if (!window->canvas().hasFocus()) key("Esc");  // Out of a new note.
    }

private:
    Rng rng_{9};
};

TEST_F(AtRandom, GesturesUndoToTheFirstBytesAndRedoToTheLast) {
    const std::string first = bytes();
    for (int tries = 0; editor().document().undo_count() < 50; ++tries) {
        ASSERT_LT(tries, 1000);
        gesture();
    }
    const std::string last = bytes();
    while (editor().document().undo_count() > 0) key("Ctrl+Z");
    EXPECT_EQ(bytes(), first);
    while (editor().document().redo_count() > 0) key("Ctrl+Y");
    EXPECT_EQ(bytes(), last);
}

TEST_F(AtRandom, KeptBlocksAreNeverStale) {
    for (const std::string_view style : {"plan", "tiles", "ink"}) {
        Workspace& work = window->work();
        work.view.tiles = style == "tiles";
        if (!work.view.tiles) must(work.use_style(style));
        Mosaic kept;
        for (int i = 0; i < 35; ++i) {
            i % 7 == 6 ? key("Ctrl+Z") : gesture();
            const Rect area{0, 0, 24, 18};
            Mosaic fresh;
            const auto expected = fresh.blocks(level(), area, 24, work);
            const auto shown = kept.blocks(level(), area, 24, work);
            for (std::size_t block = 0; block < shown.size(); ++block) {
                ASSERT_TRUE(*shown[block].image == *expected[block].image)
                    << editor().document().undo_label() << " in " << to_string(shown[block].tiles);
            }
        }
    }
}

}  // namespace
}  // namespace edgewise::editor
