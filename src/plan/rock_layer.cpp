// What lies behind the walls. It is drawn first, and the floor covers part of it.
#include "plan/drawn/drawn.hpp"

namespace edgewise::plan {
namespace {

void draw_rock_band(const Scene& scene) {
    TileMask square = scene.floor;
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
}

/// As with a wide brush along the walls.
void draw_rock_wash(const Scene& scene) {
    Shape lines;
    for (const auto* all : {&scene.contours.walls, &scene.contours.curves}) {
        for (const Line& line : *all) lines.polyline(line);
    }
    scene.pen.draw(std::move(lines), {.line = Role::rock, .width = 1.2 * scene.style.rock_depth});
}

}  // namespace

void draw_rock(const Scene& scene) {
    using enum PlanStyle::Rock;
    const PlanStyle::Rock look = scene.style.rock;
    if (look == band) draw_rock_band(scene);
    if (look == solid) scene.pen.draw(Shape().box(scene.view), {Role::rock});
    if (look != hatched && look != stippled) return;
    // Strokes under a pixel apart would only make grey, at great cost.
    if (scene.pen.scale() * scene.style.hatch_spacing < 1.2) return draw_rock_wash(scene);
    look == hatched ? draw_hatching(scene) : draw_stipple(scene);
}

}  // namespace edgewise::plan
