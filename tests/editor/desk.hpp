#pragma once

#include <QMessageBox>
#include <deque>

#include <gmock/gmock.h>

#include "support/testing.hpp"
#include "window/canvas.hpp"
#include "window/window.hpp"

namespace edgewise::editor {

constexpr Point tile(int x, int y) {
    return {x + 0.5, y + 0.5};
}

constexpr Point edge(Edge between) {
    return {between.tile.x + (between.side == Side::top ? 0.5 : 0),
            between.tile.y + (between.side == Side::left ? 0.5 : 0)};
}

/// A real window, offscreen, worked as a user would. Events enter at the window, so they meet
/// whatever widget, focus and shortcut a user's would.
class Desk : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;
    /// A new window with the same settings and autosaves. The old one gets no chance to close.
    void restart();
    /// Writes the level to a file and opens it, at 32 points a tile.
    void open(Level level);

    const edit::Editor& editor() const { return window->work().editor; }
    const Level& level() const { return editor().level(); }
    const Layout& layout() const { return level().layout(); }
    std::string bytes() const;

    // Places are in tiles.
    void hover(Point place);
    void press(Point place, Qt::MouseButton button = Qt::LeftButton);
    void release(Point place, Qt::MouseButton button = Qt::LeftButton);
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton);
    void click(Point place, Qt::MouseButton button = Qt::LeftButton) { drag(place, place, button); }
    void wheel(Point place, int notches);
    /// "Ctrl+Z"
    void key(const char* keys);
    /// Chooses from a menu.
    void command(const char* name);

    /// The shown control of that label.
    static QWidget& control(const QWidget& within, const char* label);
    /// Types into a text or number control of a form, and presses Return.
    void type(const char* form, const char* label, const char* text);
    /// Chooses from a list, ticks a box or presses a button.
    void choose(const char* form, const char* label, const char* choice = nullptr);
    static void choose_in(QWidget& control, const char* choice);
    std::string text_of(const char* form, const char* label) const;
    std::string toast() const;

    // Each says how to answer the next dialog. Any other dialog fails the test.
    void on_dialog(std::function<void(QDialog&)> answer) { answers_.push_back(std::move(answer)); }
    void on_message(const std::string& part, QMessageBox::StandardButton button = QMessageBox::Ok);
    void on_file_dialog(const std::filesystem::path& path);

    /// What the canvas shows now.
    QImage picture() const;
    QRgb color_at(Point place) const;
    static bool eventually(const std::function<bool()>& holds);

    ScratchFolder folder;
    std::unique_ptr<Window> window;

private:
    QPoint in_window(Point place) const;
    void answer_dialog();
    void activate();

    std::deque<std::function<void(QDialog&)>> answers_;
    QTimer watch_;
};

}  // namespace edgewise::editor
