#pragma once

#include <QTimer>
#include <QWidget>

#include "edgewise/workspace/detail/frame.hpp"
#include "window/convert.hpp"

namespace edgewise::editor {

/// The endless grid: shows the level, pans and zooms, and passes the pointer to the Editor.
class Canvas : public QWidget {
public:
    Canvas(Workspace& work, Report report);

    /// Where a place is in the widget.
    QPointF position_of(Point place) const;
    /// Call when the view may have moved under the pointer.
    void moved();

    /// Called when the view or the pointer moved.
    std::function<void()> on_move = [] {};

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;

    Point pixel_of(QPointF position) const;
    Point place_of(QPointF position) const { return work_.viewport.place_at(pixel_of(position)); }
    void match_frame();
    void scroll_after_pointer();
    void choose_cursor();

    Workspace& work_;
    Report report_;
    Frames frames_;
    std::optional<QPointF> pointer_;
    Qt::MouseButton drawing_ = Qt::NoButton;
    Qt::MouseButton panning_ = Qt::NoButton;
    bool space_held_ = false;
    bool fits_when_sized_ = true;
    int wheel_rest_ = 0;
    double pinch_rest_ = 0;
    QTimer edge_scroll_;
};

}  // namespace edgewise::editor
