// What lies behind the walls. It is drawn first, and the floor covers part of it.
#include "plan/drawn/drawn.hpp"

namespace edgewise::plan {
namespace {

void draw_rock_band(const Scene& scene) {
    TileMask square = scene.floor;
    square.remove(scene.contours.shaped);
    Shape solid;
    const Point depth{scene.style.rock_depth, scene.style.rock_depth};
    const auto low = [&](Rect box) { return corner_of(box.corner()) - depth; };
    const auto high = [&](Rect box) { return far_corner_of(box) + depth; };
    for (const RoundRoom& room : scene.round_rooms) {
        square.remove(scene.tiles_in(room.box()));
        solid.rounded_box(low(room.box()), high(room.box()), 1.7);
    }
    for (const Rect box : square.rects()) solid.box(low(box), high(box));
    scene.pen.draw(std::move(solid), {Role::rock});
    Shape curves;
    for (const Line& line : scene.contours.curves) curves.polyline(line);
    scene.pen.draw(std::move(curves), {.line = Role::rock, .width = 2 * depth.x});
}

/// As with a wide brush along the walls.
void draw_rock_wash(const Scene& scene) {
    Shape lines;
    scene.contours.for_each_line([&](const Line& line) { lines.polyline(line); });
    scene.pen.draw(std::move(lines), {.line = Role::rock, .width = scene.style.rock_depth});
}

void draw_rock_marks(const Scene& scene) {
    const PlanStyle& style = scene.style;
    // Strokes under a pixel apart would only make grey, at great cost.
    const bool is_marked = scene.pen.scale() * style.hatch_spacing >= 1.2;
    // A wash of their own colour would drown them.
    if (!is_marked || style[Role::rock] != style[Role::hatching]) draw_rock_wash(scene);
    if (!is_marked) return;
    style.rock == PlanStyle::Rock::hatched ? draw_hatching(scene) : draw_stipple(scene);
}

/// The open ground before each door that is seen to lead off the floor.
TileMask approaches_to_gates(const Scene& scene) {
    TileMask tiles;
    for (const Edge edge : scene.known.marked_edges(scene.area)) {
        const Mark& mark = *scene.known.mark_at(edge);
        const bool from_first = scene.floor.contains(edge.first());
        if (from_first == scene.floor.contains(edge.second()) || mark.is_barrier() ||
            mark.door.secret || scene.known.hides(edge) || !scene.area.contains(edge.box()))
            continue;
        const Dir out = from_first ? edge.across() : opposite(edge.across());
        const Tile step = from_first ? edge.second() : edge.first();
        tiles.insert(Rect::at(step));
        if (!scene.floor.overlaps(Rect::at(step + out).grown(1)))
            tiles.insert(Rect::at(step + out));
    }
    return tiles;
}

}  // namespace

void draw_rock(const Scene& scene) {
    using enum PlanStyle::Rock;
    const PlanStyle::Rock look = scene.style.rock;
    if (look == band) draw_rock_band(scene);
    if (look == solid) scene.pen.draw(Shape().box(scene.view), {Role::rock});
    if (look != hatched && look != stippled) return;
    const TileMask approaches = approaches_to_gates(scene);
    if (approaches.empty()) return draw_rock_marks(scene);
    Shape rest = Shape().box(scene.area.grown(3));
    for (const Rect box : approaches.rects())
        rest.hole(corner_of(box.corner()), far_corner_of(box));
    scene.pen.clip(std::move(rest), [&] { draw_rock_marks(scene); });
}

}  // namespace edgewise::plan
