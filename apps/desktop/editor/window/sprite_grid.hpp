#pragma once

#include <QWidget>
#include <functional>

#include "edgewise/art/sheet.hpp"

namespace edgewise::editor {

/// Sprites in rows and columns, of which the user can drag out a block.
class SpriteGrid : public QWidget {
public:
    static constexpr int cell = 36;  ///< Points across a sprite.

    /// `sprites` are row by row, with -1 for none.
    void present(Sheet sheet, Size size, std::vector<int> sprites);
    int sprite_at(Tile part) const { return sprites_[box_.index_of(part)]; }

    Rect chosen;
    std::function<void(Rect, Qt::MouseButton)> on_choice;

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    Tile part_at(QPoint position) const;

    Sheet sheet_;
    Rect box_;
    std::vector<int> sprites_;
    Tile pressed_;
};

}  // namespace edgewise::editor
