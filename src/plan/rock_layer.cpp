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

}  // namespace

void draw_rock(const Scene& scene) {
    using enum PlanStyle::Rock;
    const PlanStyle::Rock look = scene.style.rock;
    if (look == band) draw_rock_band(scene);
    if (look == solid) scene.pen.draw(Shape().box(scene.view), {Role::rock});
    if (look != hatched && look != stippled) return;
    draw_rock_wash(scene);
    // Strokes under a pixel apart would only make grey, at great cost.
    if (scene.pen.scale() * scene.style.hatch_spacing < 1.2) return;
    look == hatched ? draw_hatching(scene) : draw_stipple(scene);
}

}  // namespace edgewise::plan
