#pragma once

#include <QListWidget>

#include "edgewise/art/minimap.hpp"
#include "edgewise/check/check.hpp"
#include "window/canvas.hpp"
#include "window/chore.hpp"

/// The panels that need the whole dungeon. They work on a copy, off the window's thread.
namespace edgewise::editor {

using Snapshot = std::shared_ptr<const Dungeon>;

/// The whole level, with a frame round what the canvas shows. A click or a drag goes there.
class MinimapPanel : public QWidget {
public:
    explicit MinimapPanel(Canvas& canvas);

    void follow(Snapshot dungeon, int level);

private:
    QSize sizeHint() const override { return {240, 130}; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    /// From the picture's pixels to the widget.
    QTransform placement() const;

    Canvas& canvas_;
    Minimap map_;
    Chore chore_;
};

/// What the checker finds, and what an import approximated. A click goes to the place.
class ProblemsPanel : public QListWidget {
public:
    ProblemsPanel();

    void follow(Snapshot dungeon, const CheckOptions& options, const Warnings& warnings);
    std::size_t count_found() const { return count_found_; }
    const std::vector<Place>& places() const { return places_; }

    std::function<void(Place)> on_choice;
    std::function<void()> on_result;

private:
    QSize sizeHint() const override { return {240, 110}; }
    void list(const Dungeon& dungeon, const Result<std::vector<Problem>>& found,
              const Warnings& warnings);

    std::size_t count_found_ = 0;
    std::vector<Place> places_;  ///< Of the first rows.
    Chore chore_;
};

}  // namespace edgewise::editor
