// Furniture that is built of stone, and fires.
#include "plan/drawn/furniture.hpp"

namespace edgewise::plan {
namespace {

bool is_classic(const Sketch& s) {
    return s.pen.style().symbols == PlanStyle::Symbols::classic;
}

/// Points at two distances in turn.
Shape star_shape(Point at, int points, double outer, double inner) {
    std::vector<Point> corners;
    corners.reserve(2 * points);
    for (int i = 0; i < 2 * points; ++i)
        corners.push_back(at + heading(0.5 * i / points - 0.25) * (i % 2 == 0 ? outer : inner));
    return Shape().polyline(corners).close();
}

Shape spokes(int count, double inner, double outer) {
    Shape lines;
    for (int i = 0; i < count; ++i)
        lines.segment(heading((i + 0.5) / count) * inner, heading((i + 0.5) / count) * outer);
    return lines;
}

void draw_fire(const Sketch& s, Point at, double radius) {
    Shape tongues = Shape().move(at + heading(0) * radius);
    for (int i = 0; i < 7; ++i) {
        tongues.curve(at + heading((i + 0.1) / 7) * (0.5 * radius),
                      at + heading((i + 0.5) / 7) * (0.45 * radius),
                      at + heading((i + 1.0) / 7) * radius);
    }
    s.pen.draw(std::move(tongues.close()), {Role::flame, Role::ink, 0.018});
    s.pen.draw(Shape().circle(at, 0.25 * radius), {Role::gold});
}

void sketch_pillar(Sketch& s) {
    if (is_classic(s)) return s.solid(Shape().circle({}, 0.26));
    s.body(s.inset(0.04), Role::stone);
    s.pen.draw(Shape().circle({}, 0.25), {Role::blank, Role::wall, 0.07});
}

void sketch_statue(Sketch& s) {
    s.body(Shape().circle({}, 0.36), Role::stone);
    // The star that stands for one on any map. Its first point shows which way it looks.
    const Pen turned = s.pen.at({}, {-1, 0}, {0, -1});
    const Shape star = star_shape({}, 5, 0.29, 0.115);
    if (is_classic(s)) return turned.draw(star, {Role::ink});
    s.lines(Shape().circle({}, 0.3), 0.014);
    turned.draw(star, {Role::blank, Role::ink, Sketch::detail_width});
    Shape facets;
    for (std::size_t i = 0; i < star.points.size(); i += 2)
        facets.polygon({{}, star.points[i], star.points[i + 1]});
    turned.draw(std::move(facets), {Role::soft_ink});
}

void sketch_altar(Sketch& s) {
    s.body(Shape().box(s.at(-1, -0.85), s.at(1, 0.85)), Role::stone);
    s.part(Shape().box(s.at(-1, -0.85) + Point{0.07, 0.07}, s.at(1, 0.85) - Point{0.07, 0.16}),
           Role::blank);
    s.part(Shape().polygon({s.at(-0.33, -0.85), s.at(0.33, -0.85), s.at(0.33, 0.6), s.at(0, 0.85),
                            s.at(-0.33, 0.6)}),
           Role::cloth);
    s.pen.draw(star_shape({0, -0.03}, 4, 0.12, 0.04), {Role::gold, Role::ink, 0.016});
    for (const double x : {-0.6, 0.6}) s.part(Shape().circle(s.at(x, -0.12), 0.045), Role::flame);
}

void sketch_throne(Sketch& s) {
    s.body(Shape().rounded_box({-0.4, -0.38}, {0.4, 0.4}, 0.05), Role::stone);
    s.part(Shape().rounded_box({-0.2, -0.2}, {0.2, 0.24}, 0.06), Role::cloth);
    for (const double x : {-0.24, 0.24})
        s.part(Shape().rounded_box({x - 0.055, -0.2}, {x + 0.055, 0.22}, 0.05), Role::gold);
    s.part(Shape().polygon({{-0.3, -0.14},
                            {-0.32, -0.35},
                            {-0.15, -0.27},
                            {0, -0.41},
                            {0.15, -0.27},
                            {0.32, -0.35},
                            {0.3, -0.14}}),
           Role::gold);
}

void sketch_sarcophagus(Sketch& s) {
    const Point half{std::min(s.half.x, 0.62 * s.half.y), s.half.y};
    const auto lid = [](Point to) {
        return Shape().polygon({{-0.6 * to.x, -to.y},
                                {0.6 * to.x, -to.y},
                                {to.x, -0.5 * to.y},
                                {0.62 * to.x, to.y},
                                {-0.62 * to.x, to.y},
                                {-to.x, -0.5 * to.y}});
    };
    s.body(lid(half), Role::stone);
    s.part(lid(half - Point{0.07, 0.07}), Role::blank);
    // A sword is carved on it.
    const double blade = 0.1 * half.x;
    const double guard = -0.35 * half.y;
    s.lines(Shape().polygon({{-blade, guard},
                             {blade, guard},
                             {blade, 0.5 * half.y},
                             {0, 0.65 * half.y},
                             {-blade, 0.5 * half.y}}),
            0.016);
    s.lines(Shape()
                .segment({-0.4 * half.x, guard}, {0.4 * half.x, guard})
                .segment({0, guard}, {0, -0.65 * half.y}),
            0.035);
}

void sketch_well(Sketch& s) {
    s.body(Shape().circle({}, 0.39), Role::stone);
    s.lines(spokes(10, 0.25, 0.39));
    s.part(Shape().circle({}, 0.25), Role::chasm);
    s.part(Shape().box({-0.44, -0.04}, {0.44, 0.04}), Role::wood);
    s.part(Shape().box({-0.08, -0.065}, {0.08, 0.065}), Role::pale_wood);
}

void sketch_fountain(Sketch& s) {
    s.body(star_shape({}, 4, 0.44, 0.44), Role::stone);
    s.part(star_shape({}, 4, 0.35, 0.35), Role::water);
    s.lines(spokes(8, 0.17, 0.26), 0.016);
    s.part(Shape().circle({}, 0.12), Role::stone);
    s.part(Shape().circle({}, 0.05), Role::water);
}

void sketch_hearth(Sketch& s) {
    const double back = -s.half.y - 0.05;
    const double side = s.half.x + 0.04;
    const double front = back + 0.62;
    s.part(Shape().box({0.06 - side, back}, {side - 0.06, front + 0.14}), Role::stone);
    s.part(Shape().box({0.1 - side, back}, {side - 0.1, front - 0.02}), Role::chasm);
    const int fires = std::max(1, static_cast<int>(side / 0.3));
    for (int i = 0; i < fires; ++i)
        draw_fire(s, {0.3 * (i - (fires - 1) / 2.0), back + 0.39}, 0.21);
    s.body(Shape().polygon({{-side, back},
                            {side, back},
                            {side, front},
                            {side - 0.13, front},
                            {side - 0.19, back + 0.16},
                            {0.19 - side, back + 0.16},
                            {0.13 - side, front},
                            {-side, front}}),
           Role::stone);
}

void sketch_brazier(Sketch& s) {
    s.lines(spokes(3, 0.2, 0.37), 0.06);
    s.body(Shape().circle({}, 0.28), Role::steel);
    s.part(Shape().circle({}, 0.22), Role::chasm);
    draw_fire(s, {}, 0.22);
}

}  // namespace

std::span<const Piece> stone_pieces() {
    using enum Piece::Fit;
    static constexpr auto pieces = std::to_array<Piece>({
        {"pillar", even, sketch_pillar},
        {"statue", even, sketch_statue},
        {"altar", wide, sketch_altar},
        {"throne", even, sketch_throne},
        {"sarcophagus", deep, sketch_sarcophagus},
        {"well", even, sketch_well},
        {"fountain", even, sketch_fountain},
        {"hearth", wide, sketch_hearth},
        {"brazier", even, sketch_brazier},
    });
    return pieces;
}

}  // namespace edgewise::plan
