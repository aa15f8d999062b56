#pragma once

#include <QPainter>

#include "workspace/mosaic.hpp"

namespace edgewise::editor {

/// Paints one frame of the canvas, in the screen's own pixels. Every layer looks only at what is
/// in view.
class CanvasPainter {
public:
    CanvasPainter(QPainter& painter, const Camera& camera, Workspace& work);

    void paint(Mosaic& level_picture, Mosaic& clip_picture, std::span<const Place> problems);

private:
    // The level, and what helps to read it.
    void paint_blocks(Mosaic& mosaic, const Level& level, Rect area, Tile offset);
    void paint_grid();
    void paint_boxes();
    void paint_room_names();
    void paint_wires();
    void paint_problems(std::span<const Place> problems);

    // What the user is doing.
    void paint_probe(const Reading& reading);
    void paint_choice();
    void paint_ghost(Mosaic& mosaic, const Level& level, Rect from, Rect to);
    void paint_entity_ghost(Rect tiles);
    void paint_preview(const edit::Preview& preview);
    void paint_label(std::string_view text);

    QPointF pixel(Point place) const;
    QPointF middle(Rect tiles) const;
    /// Cut off a little outside the view, since very long dashed lines are slow.
    QRect box(Rect tiles) const;
    QLineF line(Edge edge) const;
    QPen pen(const QColor& color, double points, Qt::PenStyle style = Qt::SolidLine) const;
    void tint(Rect tiles, QColor color, int alpha, Qt::PenStyle rim = Qt::SolidLine);
    QSizeF tag_size(const QString& text) const;
    void tag(QPointF corner, const QString& text, const QColor& ink, const QColor& paper);
    /// Points across a tile.
    double tile_points() const { return camera_.zoom / scale_; }

    QPainter& painter_;
    const Camera& camera_;
    Workspace& work_;
    const Level& level_;
    Rect view_;
    double scale_;
};

}  // namespace edgewise::editor
