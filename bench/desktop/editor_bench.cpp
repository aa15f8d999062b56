#include <QApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <fmt/core.h>

#include "harness.hpp"
#include "window/canvas.hpp"
#include "window/window.hpp"

namespace edgewise::bench {
namespace {

/// Rooms of 8 x 8, each with two doors, a monster and an item.
Dungeon honeycomb(int side) {
    Level level;
    const Rect rooms{0, 0, side / 8, side / 8};
    for (const Tile room : rooms) must(level.add_room(Rect::at(room * 8, {8, 8})));
    for (const Tile room : rooms) {
        const Tile corner = room * 8;
        must(level.set_mark({corner + Tile{3, 0}, Side::top}, Door{}));
        must(level.set_mark({corner + Tile{0, 3}, Side::left}, Door{}));
        must(level.add_entity({.at = corner + Tile{6, 6}, .kind = "monster", .name = "rat"}));
        must(level.set_contents(corner + Tile{1, 6}, {.items = {{"gold"}}}));
    }
    return Dungeon::of(std::move(level));
}

/// The real window, offscreen, on the middle of a level.
class EditedLevel {
public:
    EditedLevel(int side, const QString& folder)
        : window_(editor::path_of(folder)), middle_(side / 2.0) {
        must(editor().change(
            "Fill", [&](edit::Transaction& step) { return step.replace(honeycomb(side)); }));
        window_.show();
        window_.report();
        QApplication::processEvents();
        window_.work().viewport.reset_zoom();
        window_.work().viewport.centre_on({middle_, middle_});
    }

    void show_tiles(bool tiles) { window_.work().view.tiles = tiles; }

    void copy() { window_.work().snapshot(); }

    /// A drag and its undo, each followed by a repaint of the window.
    void edit_and_undo(Point from, Point to, Qt::MouseButton button) {
        const int steps = editor().document().undo_count();
        send(QEvent::MouseButtonPress, from, button);
        send(QEvent::MouseButtonRelease, to, button);
        require(editor().document().undo_count() == steps + 1, "the drag made no edit");
        window_.repaint();
        editor().undo();
        window_.report();
        window_.repaint();
    }

private:
    edit::Editor& editor() { return window_.work().editor; }

    void send(QEvent::Type type, Point place, Qt::MouseButton button) {
        const QPointF at = window_.canvas().position_of({middle_ + place.x, middle_ + place.y});
        QMouseEvent event(type, at, at, button, button, {});
        QApplication::sendEvent(&window_.canvas(), &event);
    }

    editor::Window window_;
    double middle_;
};

void measure_editor() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    std::string name = "edgewise-bench";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QApplication application(count, arguments.data());
    const QTemporaryDir folder;
    EditedLevel large(2048, folder.path());
    EditedLevel small(64, folder.path());

    struct Drag {
        std::string_view what;
        Point from;
        Point to;
        Qt::MouseButton button;
    };
    for (const bool tiles : {false, true}) {
        small.show_tiles(tiles);
        large.show_tiles(tiles);
        for (const Drag& drag : {Drag{"a run of walls", {1.5, 2}, {5.5, 2}, Qt::LeftButton},
                                 Drag{"erasing a room", {0.5, 0.5}, {7.5, 7.5}, Qt::RightButton}}) {
            const auto on = [&](EditedLevel& level) {
                return [&] { level.edit_and_undo(drag.from, drag.to, drag.button); };
            };
            const std::vector<double> times = race({on(small), on(large)});
            at_most(fmt::format("{} with its repaint, {} view ({:.1f} ms), 2048² over 64²",
                                drag.what, tiles ? "tile" : "plan", times[1] * 500),
                    times[1] / times[0], 2);
        }
    }
    fmt::print(
        "  not counted: after a pause, 2048² is copied for the checker and autosave in {:.0f} ms\n",
        race({[&] { large.copy(); }})[0] * 1000);
}

const Listed editor_benchmark("editor", measure_editor);

}  // namespace
}  // namespace edgewise::bench
