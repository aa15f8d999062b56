#include "window/sprite_grid.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "window/convert.hpp"

namespace edgewise::editor {

void SpriteGrid::present(Sheet sheet, Size size, std::vector<int> sprites) {
    sheet_ = std::move(sheet);
    box_ = Rect::at({}, size);
    sprites_ = std::move(sprites);
    sprites_.resize(static_cast<std::size_t>(box_.area()), -1);
    chosen = chosen.clipped(box_);
    setFixedSize(size.w * cell, size.h * cell);
    update();
}

void SpriteGrid::paintEvent(QPaintEvent* event) {
    if (box_.empty()) return;
    QPainter painter(this);
    const QImage picture = view_of(sheet_.image());
    const auto square = [](Rect parts) {
        return QRect(parts.x * cell, parts.y * cell, parts.w * cell, parts.h * cell);
    };
    for (const Tile part :
         Rect::spanning(part_at(event->rect().topLeft()), part_at(event->rect().bottomRight()))) {
        const QRect place = square(Rect::at(part));
        painter.fillRect(place, QColor((part.x + part.y) % 2 == 0 ? 0x565B66 : 0x4C515B));
        if (!sheet_.has(sprite_at(part))) continue;
        painter.drawImage(place.adjusted(2, 2, -2, -2), picture,
                          qt(sheet_.source(sprite_at(part))));
    }
    if (chosen.empty()) return;
    painter.setPen(QPen(QColor(0xF08C00), 2));
    painter.drawRect(square(chosen).adjusted(1, 1, -1, -1));
}

Tile SpriteGrid::part_at(QPoint position) const {
    return {std::max(0, std::min(position.x() / cell, box_.w - 1)),
            std::max(0, std::min(position.y() / cell, box_.h - 1))};
}

void SpriteGrid::mousePressEvent(QMouseEvent* event) {
    pressed_ = part_at(event->pos());
    mouseMoveEvent(event);
}

void SpriteGrid::mouseMoveEvent(QMouseEvent* event) {
    chosen = Rect::spanning(pressed_, part_at(event->pos())).clipped(box_);
    update();
}

void SpriteGrid::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (!chosen.empty()) on_choice(chosen, event->button());
}

}  // namespace edgewise::editor
