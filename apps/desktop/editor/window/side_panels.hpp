#pragma once

#include <QListWidget>

#include "edgewise/art/minimap.hpp"
#include "edgewise/workspace/detail/panels.hpp"
#include "window/background_worker.hpp"
#include "window/canvas.hpp"

/// The panels that need the whole dungeon. They work on a copy, off the window's thread.
namespace edgewise::editor {

using Snapshot = std::shared_ptr<const Dungeon>;

/// The whole level, with a frame round what the canvas shows. A click or a drag goes there.
class MinimapPanel : public QWidget {
public:
    MinimapPanel(Viewport& viewport, Canvas& canvas);

    void follow(Snapshot dungeon, int level);

private:
    QSize sizeHint() const override { return {240, 130}; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    /// From the picture's pixels to the widget.
    QTransform placement() const;

    Viewport& viewport_;
    Canvas& canvas_;
    Minimap map_;
    BackgroundWorker worker_;
};

/// What the checker finds, and what an import approximated. A click goes to the place.
class ProblemsPanel : public QListWidget {
public:
    ProblemsPanel();

    void follow(Snapshot dungeon, const CheckOptions& options, const Warnings& warnings);

    std::function<void(Place)> on_choice;
    /// Gets how many there are, and the places of those that are listed.
    std::function<void(std::size_t, std::vector<Place>)> on_result;

private:
    QSize sizeHint() const override { return {240, 110}; }
    void list(const std::vector<ProblemRow>& rows, std::size_t count);

    std::vector<Place> places_;  ///< Of the first rows.
    BackgroundWorker worker_;
};

}  // namespace edgewise::editor
