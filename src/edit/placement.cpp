#include "edgewise/edit/clip.hpp"

namespace edgewise::edit {

Placement Placement::in_place(Rect area, Turn turn) {
    const bool quarter = turn == Turn::clockwise || turn == Turn::anticlockwise;
    // Division rounds towards zero, so the next quarter turn shifts back by just as much.
    const int shift = quarter ? (area.w - area.h) / 2 : 0;
    return {area, area.corner() + Tile{shift, -shift}, turn};
}

Tile Placement::operator()(Tile tile) const {
    const Tile near = tile - area.corner();
    const Tile far{area.w - 1 - near.x, area.h - 1 - near.y};
    switch (turn) {
        case Turn::clockwise: return corner + Tile{far.y, near.x};
        case Turn::anticlockwise: return corner + Tile{near.y, far.x};
        case Turn::mirror_x: return corner + Tile{far.x, near.y};
        case Turn::mirror_y: return corner + Tile{near.x, far.y};
        case Turn::none: break;
    }
    return corner + near;
}

Rect Placement::operator()(Rect rect) const {
    if (rect.empty()) return {};
    return Rect::spanning((*this)(rect.corner()),
                          (*this)(Tile{rect.right() - 1, rect.bottom() - 1}));
}

Dir Placement::operator()(Dir dir) const {
    return direction((*this)(area.corner()), (*this)(area.corner() + dir));
}

Edge Placement::operator()(Edge edge) const {
    return Edge::of((*this)(edge.first()), (*this)(edge.across()));
}

}  // namespace edgewise::edit
