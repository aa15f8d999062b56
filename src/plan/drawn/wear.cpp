// What makes a floor look lived on: the walls' shadow, pebbles, cracks, weeds and puddles.
#include "plan/drawn/drawn.hpp"

namespace edgewise::plan {
namespace {

void add_crack(Shape& shape, Point from, Point way, Dice& dice) {
    for (int piece = 0; piece < 4; ++piece) {
        const double swerve = (piece % 2 == 0 ? 1 : -1) * dice.roll(0.2, 0.9);
        const Point to = from + (way + right_of(way) * swerve) * dice.roll(0.08, 0.15);
        add_flick(shape, from, to, 0.03 - 0.005 * piece);
        if (piece == 1) add_flick(shape, to, to + (way + right_of(way) * swerve) * 0.15, 0.015);
        from = to;
    }
}

void add_weeds(Shape& shape, Point at, Dice& dice) {
    for (const double lean : {-0.09, -0.03, 0.03, 0.09}) {
        const Point root = at + Point{lean / 2, 0.08};
        shape.segment(root, root + Point{lean, -dice.roll(0.08, 0.19)});
    }
}

void add_zone_mark(Shape& shape, const std::string& theme, Point at, Dice& dice) {
    if (theme == "overgrown") {
        add_weeds(shape, at, dice);
    } else if (theme == "flooded") {
        const double radius = dice.roll(0.1, 0.2);
        shape.oval(at, {radius, 0.5 * radius});
        shape.oval(at + Point{dice.roll(-1, 1), 0.95} * radius, {0.4 * radius, 0.22 * radius});
    } else if (theme == "scorched") {
        for (int fleck = 0; fleck < 6; ++fleck) {
            const Point way = heading((fleck + dice.roll(0, 0.7)) / 6);
            shape.segment(at + way * 0.06, at + way * dice.roll(0.1, 0.2));
        }
    }
}

}  // namespace

void draw_wall_shadow(const Scene& scene) {
    const PlanStyle& style = scene.style;
    if (style.shadow == 0 || !scene.options.edges) return;
    // One shape, so that it is no darker where two walls meet. Each piece winds the same way.
    Shape swept;
    const Point cast = Point{1, 1} * (style.shadow + style.wall_width / 2);
    scene.contours.for_each_line([&](const Line& line) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            Point from = line[i - 1];
            Point to = line[i];
            if (dot(right_of(to - from), cast) < 0) std::swap(from, to);
            swept.polygon({from, to, to + cast, from + cast});
        }
    });
    scene.pen.draw(std::move(swept), {Role::shadow});
}

void draw_debris(const Scene& scene) {
    if (scene.style.debris == 0 || !scene.is_detailed()) return;
    const Hand hand = scene.hand.for_the("debris");
    Shape pebbles;
    Shape cracks;
    scene.floor.for_each([&](Tile tile) {
        Dice dice = hand.dice(tile);
        if (!dice.chance(scene.style.debris) || !scene.level.ground().at(tile).empty()) return;
        for (const Dir dir : all_dirs) {
            if (!scene.known.is_wall(Edge::of(tile, dir))) continue;
            const Point out = corner_of(offset(dir));
            const Point foot =
                centre_of(Rect::at(tile)) + out * 0.5 + right_of(out) * dice.roll(-0.25, 0.25);
            const bool bent = scene.contours.cut.overlaps(Edge::of(tile, dir).box());
            if (dice.chance(0.3) && !bent) return add_crack(cracks, foot, out * -1, dice);
            double radius = dice.roll(0.06, 0.1);
            for (const double along : {0.0, 0.17, -0.14}) {
                const Point at = foot - out * dice.roll(0.17, 0.3) + right_of(out) * along;
                add_stone(pebbles, at, radius, dice);
                radius *= 0.62;
                if (dice.chance(0.3)) break;
            }
            return;
        }
    });
    scene.pen.draw(std::move(cracks), {Role::soft_ink});
    scene.pen.draw(std::move(pebbles), {Role::stone, Role::ink, 0.02});
}

void draw_zone_marks(const Scene& scene, const std::string& theme, Rect box, Ink tint) {
    const Paint fine{theme == "flooded" ? Ink(Role::water) : transparent, Ink(Role::soft_ink, 190),
                     0.02};
    const Hand hand = scene.hand.for_the("zone");
    Shape marks;
    for (const Tile tile : box.clipped(scene.area)) {
        Dice dice = hand.dice(tile);
        if (scene.floor.contains(tile) && dice.chance(0.22))
            add_zone_mark(marks, theme, centre_of(Rect::at(tile)) + dice.spot(0.25), dice);
    }
    if (scene.is_detailed()) scene.pen.draw(std::move(marks), fine);
    scene.legend.add({theme + " zone", [=](const Pen& pen) {
                          swatch_symbol({}, {tint}).draw(pen);
                          Shape mark;
                          Dice dice(0);
                          add_zone_mark(mark, theme, {}, dice);
                          pen.scaled(1.6).draw(std::move(mark), fine);
                      }});
}

}  // namespace edgewise::plan
