#include "window/icons.hpp"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include "edgewise/workspace/detail/icons.hpp"

namespace edgewise::editor {
namespace {

QPainterPath path_along(const plan::Shape& shape) {
    QPainterPath path;
    const Point* next = shape.points.data();
    const auto at = [&](int index) { return QPointF(next[index].x, next[index].y); };
    for (const plan::Shape::Verb verb : shape.verbs) {
        switch (verb) {
            case plan::Shape::Verb::move: path.moveTo(at(0)); break;
            case plan::Shape::Verb::line: path.lineTo(at(0)); break;
            case plan::Shape::Verb::curve: path.cubicTo(at(0), at(1), at(2)); break;
            case plan::Shape::Verb::close: path.closeSubpath(); break;
        }
        next += plan::Shape::points_of(verb);
    }
    return path;
}

void paint_layer(QPainter& painter, const workspace::IconLayer& layer) {
    const QColor ink = QGuiApplication::palette().color(QPalette::WindowText).lighter(130);
    QPen pen(ink, layer.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (layer.dotted) pen.setDashPattern({1, 2.2});
    painter.setPen(layer.width > 0 ? pen : QPen(Qt::NoPen));
    painter.setBrush(layer.inked ? QBrush(ink) : QBrush());
    if (layer.fill) painter.setBrush(QColor(layer.fill->r, layer.fill->g, layer.fill->b));
    painter.drawPath(path_along(layer.shape));
}

}  // namespace

QIcon icon_named(std::string_view name) {
    const std::vector<workspace::IconLayer> layers = workspace::icon_layers(name);
    QIcon icon;
    if (layers.empty()) return icon;
    for (const int side : {16, 22, 32, 44, 66}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side / workspace::icon_side, side / workspace::icon_side);
        for (const workspace::IconLayer& layer : layers) paint_layer(painter, layer);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

}  // namespace edgewise::editor
