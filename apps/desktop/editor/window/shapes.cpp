#include "window/shapes.hpp"

namespace edgewise::editor {
namespace {

QColor color_of(Color color) {
    return {color.r, color.g, color.b, color.a};
}

QPen pen_of(const Stroke& stroke) {
    constexpr std::array styles{Qt::NoPen, Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::SolidLine};
    const bool round = stroke.style == Stroke::Style::rounded;
    return {color_of(stroke.color), stroke.width, styles[static_cast<std::size_t>(stroke.style)],
            round ? Qt::RoundCap : Qt::FlatCap, round ? Qt::RoundJoin : Qt::MiterJoin};
}

void paint_shape(QPainter& painter, const BoxShape& box) {
    painter.fillRect(qt(box.pixels), color_of(box.fill));
    if (box.rim.style == Stroke::Style::none) return;
    painter.setPen(pen_of(box.rim));
    painter.drawRect(qt(box.pixels));
}

void paint_shape(QPainter& painter, const LineShape& line) {
    QPolygonF points;
    for (const Point point : line.points) points << QPointF(point.x, point.y);
    painter.setRenderHint(QPainter::Antialiasing, line.smooth);
    painter.setPen(pen_of(line.stroke));
    painter.drawPolyline(points);
}

void paint_shape(QPainter& painter, const RingShape& ring) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen_of(ring.stroke));
    painter.drawEllipse(QPointF(ring.centre.x, ring.centre.y), ring.radius, ring.radius);
}

void paint_shape(QPainter& painter, const TextShape& text) {
    const double corner = 3 * painter.device()->devicePixelRatioF();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color_of(text.plate));
    painter.drawRoundedRect(qt(text.pixels), corner, corner);
    painter.setPen(color_of(text.ink));
    painter.drawText(qt(text.pixels), Qt::AlignCenter | Qt::TextSingleLine, qt(text.text));
}

void paint_shape(QPainter& painter, const PictureShape& picture) {
    if (picture.clip) {
        QRegion region;
        for (const Rect pixels : *picture.clip) region += qt(pixels);
        painter.setClipRegion(region);
    }
    painter.setOpacity(picture.opacity);
    const auto format = picture.has_alpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888;
    for (const auto& [pixels, image] : picture.parts)
        painter.drawImage(qt(pixels), view_of(*image, format));
}

}  // namespace

void paint_frame(QPainter& painter, Frames& frames, Workspace& work) {
    const double scale = work.viewport.scale();
    painter.scale(1 / scale, 1 / scale);
    QFont font = painter.font();
    font.setPixelSize(qRound(TextShape::font_points * scale));
    painter.setFont(font);
    const auto measure = [metrics = painter.fontMetrics()](std::string_view text) {
        const QSize size = metrics.size(Qt::TextSingleLine, qt(text));
        return Size{size.width(), size.height()};
    };
    for (const Shape& shape : frames.next(work, measure)) {
        painter.save();
        std::visit([&](const auto& each) { paint_shape(painter, each); }, shape);
        painter.restore();
    }
}

}  // namespace edgewise::editor
