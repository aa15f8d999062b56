// Named ground on a plan: a tint, and marks on each tile that tell it apart without colour.
#include "edgewise/map/detail/ground_kinds.hpp"
#include "plan/symbols.hpp"

namespace edgewise::plan {
namespace {

using Pattern = detail::GroundPattern;

Shape& add_wave(Shape& shape, Point middle, double half) {
    const auto at = [&](double x, double y) { return middle + Point{x, y} * (half / 3); };
    return shape.move(at(-3, 0))
        .curve(at(-2, -1.5), at(-1, -1.5), middle)
        .curve(at(1, 1.5), at(2, 1.5), at(3, 0));
}

/// Strokes through a point, each reaching as far either way.
void add_star(Shape& shape, Point at, std::initializer_list<Point> arms) {
    for (const Point arm : arms) shape.segment(at - arm, at + arm);
}

/// One of the two marks that a tile has.
void add_ground_mark(Shape& shape, Pattern pattern, Point at) {
    const auto by = [&](double x, double y) { return at + Point{x, y}; };
    switch (pattern) {
        case Pattern::waves: add_wave(shape, {0, 0}, 0.24); break;
        case Pattern::ripples: add_wave(shape, at, 0.12); break;
        case Pattern::swell: add_wave(shape, {0, at.y * 0.6}, 0.3); break;
        case Pattern::crust:
            shape.move(by(-0.16, 0.06)).line(by(-0.08, -0.06)).line(by(0, 0.06));
            shape.line(by(0.08, -0.06)).line(by(0.16, 0.06));
            break;
        case Pattern::bubbles: shape.circle(at, 0.08).circle(by(0.15, -0.1), 0.035); break;
        case Pattern::puddles: shape.rounded_box(by(-0.15, -0.05), by(0.15, 0.05), 0.05); break;
        case Pattern::reeds:
            shape.segment(by(-0.16, 0.08), by(0.16, 0.08));
            for (const double x : {-0.08, 0.0, 0.08}) shape.segment(by(x, 0.08), by(x, -0.08));
            break;
        case Pattern::glints:
            shape.segment(by(-0.12, 0.1), by(0.1, -0.12)).segment(by(0.02, 0.1), by(0.12, 0));
            break;
        case Pattern::flakes: add_star(shape, at, {{0, 0.1}, {0.087, 0.05}, {0.087, -0.05}}); break;
        case Pattern::tufts:
            for (const double x : {-0.1, 0.0, 0.1}) shape.segment(by(x / 3, 0.08), by(x, -0.08));
            break;
        case Pattern::cushions:
            shape.move(by(-0.11, 0.05)).curve(by(-0.1, -0.1), by(0.1, -0.1), by(0.11, 0.05));
            break;
        case Pattern::grains:
            for (const Point grain : {by(-0.1, 0.06), by(0.08, -0.08), by(0.02, -2 * at.y)})
                shape.circle(grain, 0.012);
            break;
        case Pattern::furrows: shape.segment(by(-0.1, 0), by(0.1, 0)); break;
        case Pattern::stones:
            shape.polygon({by(-0.12, 0.07), by(-0.07, -0.08), by(0.07, -0.1), by(0.13, 0.08)});
            break;
        case Pattern::depths: add_star(shape, {at.x * 1.25, at.y * 1.25}, {{0.25, -0.25}}); break;
        case Pattern::planks: shape.segment({-0.48, at.y * 1.25}, {0.48, at.y * 1.25}); break;
        case Pattern::stripes: add_star(shape, at, {{0.12, 0.12}}); break;
        case Pattern::checks: shape.box(by(-0.09, -0.09), by(0.09, 0.09)); break;
        case Pattern::rings: shape.circle(at, 0.11); break;
        case Pattern::crosses: add_star(shape, at, {{0.11, 0}, {0, 0.11}}); break;
        case Pattern::diamonds:
            shape.polygon({by(-0.1, 0), by(0, -0.13), by(0.1, 0), by(0, 0.13)});
            break;
        case Pattern::bars: add_star(shape, at, {{0, 0.13}}); break;
    }
}

}  // namespace

Ink ground_tint(const std::string& kind) {
    const detail::GroundLook look = detail::look_of_ground(kind);
    const bool deep = look.pattern == Pattern::depths || look.pattern == Pattern::swell;
    return look.color.with_alpha(deep ? 150 : 100);
}

Symbol ground_symbol(const std::string& kind) {
    const detail::GroundLook look = detail::look_of_ground(kind);
    Shape marks;
    // In the two corners that the marks of rough terrain leave free.
    add_ground_mark(marks, look.pattern, {0.2, -0.2});
    if (look.pattern != Pattern::waves) add_ground_mark(marks, look.second, {-0.2, 0.2});
    const auto darker = [](int channel) { return static_cast<std::uint8_t>(channel * 7 / 10); };
    const Color line{darker(look.color.r), darker(look.color.g), darker(look.color.b), 190};
    return {.name = kind,
            .draw =
                [=](const Pen& pen) {
                    pen.draw(marks, {.line = pen.style().wash > 0 ? Ink(line) : Role::soft_ink,
                                     .width = 0.035});
                },
            .is_ground = true};
}

Symbol ground_swatch(const std::string& kind) {
    Symbol swatch = ground_symbol(kind);
    swatch.draw = [marks = swatch.draw, tint = ground_tint(kind)](const Pen& pen) {
        swatch_symbol({}, {tint}).draw(pen);
        marks(pen.scaled(0.8));
    };
    return swatch;
}

}  // namespace edgewise::plan
