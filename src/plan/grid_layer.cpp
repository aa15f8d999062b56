#include "plan/scene.hpp"

namespace edgewise::plan {
namespace {

Shape ruled_grid(const TileMask& tiles) {
    Shape lines;
    for (const Rect box : tiles.rects()) {
        for (int y = box.y; y < box.bottom(); ++y) {
            lines.segment(corner_of({box.x, y}), corner_of({box.right(), y}));
        }
        for (int x = box.x; x < box.right(); ++x) {
            lines.segment(corner_of({x, box.y}), corner_of({x, box.bottom()}));
        }
    }
    return lines;
}

/// The pen is lifted once or twice on each edge.
void add_broken_edge(Shape& lines, Point corner, Point way, Dice& dice) {
    double from = 0;
    for (const double about : {0.3, 0.62}) {
        const double gap = about + dice.roll(-0.1, 0.08);
        if (dice.chance(0.25)) continue;
        lines.segment(corner + way * from, corner + way * gap);
        from = gap + dice.roll(0.06, 0.14);
    }
    lines.segment(corner + way * from, corner + way);
}

}  // namespace

void draw_grid(const Scene& scene) {
    using enum PlanStyle::Grid;
    const PlanStyle::Grid look = scene.style.grid;
    if (look == none || !scene.is_detailed()) return;
    const Hand hand = scene.hand.for_the("grid");
    TileMask tiles = scene.floor;
    tiles.insert(scene.contours.cut);
    Shape marks = look == lines ? ruled_grid(tiles) : Shape();
    const auto mark_edges = [&](Tile tile) {
        if (!scene.view.grown(1).contains(tile)) return;
        Dice dice = hand.dice(tile);
        const Point corner = corner_of(tile);
        for (const Point way : {Point{1, 0}, Point{0, 1}}) {
            if (look == dashes) {
                add_broken_edge(marks, corner, way, dice);
            } else {
                marks.segment(corner, corner + way * 0.12)
                    .segment(corner + way * 0.88, corner + way);
            }
        }
    };
    if (look != lines) tiles.for_each(mark_edges);
    scene.pen.draw(std::move(marks),
                   {.line = Role::grid,
                    .width = scene.style.grid_width,
                    .ends = look == dashes ? Paint::Ends::round : Paint::Ends::flat});
}

}  // namespace edgewise::plan
