#include "plan/drawn/furniture.hpp"

namespace edgewise::plan {
namespace {

/// The joints of boards that run along x, with a little grain.
void draw_boards(Sketch& s, Point low, Point high, double board) {
    const int count = std::max(2, static_cast<int>(std::lround((high.y - low.y) / board)));
    const double step = (high.y - low.y) / count;
    Shape joints;
    Shape grain;
    for (int i = 0; i < count; ++i) {
        const double y = low.y + i * step;
        if (i > 0) joints.segment({low.x, y}, {high.x, y});
        const double length = (high.x - low.x) * s.dice.roll(0.15, 0.35);
        const double x = s.dice.roll(low.x + 0.04, high.x - length - 0.04);
        grain.segment({x, y + step / 2}, {x + length, y + step / 2});
    }
    s.lines(std::move(joints));
    s.pen.draw(std::move(grain), {.line = Ink(Role::soft_ink, 150), .width = 0.014});
}

void sketch_table(Sketch& s) {
    const Point half = s.half - Point{0.02, 0.05};
    s.body(Shape().rounded_box(half * -1, half, 0.05), Role::pale_wood);
    draw_boards(s, half * -1, half, 0.22);
    if (s.half.x < 0.5) return;
    const Point plate = s.at(s.dice.roll(-0.6, -0.2), 0.1);
    s.part(Shape().circle(plate, 0.13), Role::blank);
    s.lines(Shape().circle(plate, 0.075), 0.014);
    s.part(Shape().circle(s.at(s.dice.roll(0.2, 0.65), -0.25), 0.06), Role::steel);
}

void sketch_chair(Sketch& s) {
    s.body(Shape().rounded_box({-0.2, -0.19}, {0.2, 0.22}, 0.07), Role::pale_wood);
    Shape back = Shape().move({-0.25, -0.13}).curve({-0.1, -0.21}, {0.1, -0.21}, {0.25, -0.13});
    back.line({0.26, -0.22}).curve({0.1, -0.31}, {-0.1, -0.31}, {-0.26, -0.22}).close();
    s.body(std::move(back), Role::wood);
}

void sketch_bench(Sketch& s) {
    const Point low{-s.half.x, -s.half.y + 0.04};
    const Point high{s.half.x, std::min(low.y + 0.36, s.half.y)};
    s.body(Shape().rounded_box(low, high, 0.03), Role::pale_wood);
    draw_boards(s, low, high, 0.18);
    for (const double x : {low.x + 0.05, high.x - 0.13})
        s.part(Shape().box({x, low.y - 0.03}, {x + 0.08, high.y + 0.03}), Role::wood);
}

void sketch_bed(Sketch& s) {
    const double side = std::min(s.half.x, 0.72 * s.half.y);
    const double head = -s.half.y;
    const double fold = head + std::min(0.5, 0.8 * s.half.y);
    s.body(Shape().rounded_box({-side, head}, {side, s.half.y}, 0.04), Role::blank);
    s.part(Shape().rounded_box({-0.68 * side, head + 0.11}, {0.68 * side, fold - 0.08}, 0.05),
           Role::blank);
    s.part(Shape().rounded_box({-side, fold}, {side, s.half.y}, 0.04), Role::cloth);
    s.part(
        Shape().polygon({{-side, fold}, {side, fold}, {side, fold + 0.09}, {-side, fold + 0.15}}),
        Role::blank);
    s.lines(Shape()
                .move({0.6 * side, fold + 0.2})
                .bend({0.5 * side, 0.7 * s.half.y}, {0, 0.78 * s.half.y}),
            0.014);
    s.part(Shape().box({-side - 0.02, head - 0.02}, {side + 0.02, head + 0.06}), Role::wood);
}

void sketch_chest(Sketch& s) {
    s.body(Shape().rounded_box({-0.33, -0.24}, {0.33, 0.2}, 0.04), Role::wood);
    s.lines(Shape().segment({-0.33, -0.1}, {0.33, -0.1}).segment({-0.33, 0.06}, {0.33, 0.06}),
            0.014);
    s.part(Shape().box({-0.24, -0.25}, {-0.15, 0.21}).box({0.15, -0.25}, {0.24, 0.21}),
           Role::steel);
    s.part(Shape().rounded_box({-0.06, 0.12}, {0.06, 0.27}, 0.03), Role::gold);
}

void sketch_shelf(Sketch& s) {
    const double back = -s.half.y - 0.04;
    s.body(Shape().box({-s.half.x, back}, {s.half.x, back + 0.42}), Role::wood);
    constexpr std::array covers{Role::cloth, Role::blank, Role::leaf, Role::pale_wood, Role::glass};
    for (double x = 0.06 - s.half.x; x < s.half.x - 0.15;) {
        const double next = x + s.dice.roll(0.07, 0.11);
        const Point far{next, back + s.dice.roll(0.27, 0.37)};
        if (s.dice.chance(0.88)) {
            s.pen.draw(Shape().box({x, back + 0.06}, far),
                       {covers.at(static_cast<std::size_t>(s.dice.roll(0, 5))), Role::ink, 0.018});
        }
        x = next;
    }
}

void sketch_crate(Sketch& s) {
    s.body(s.inset(0.07), Role::wood);
    s.part(s.inset(0.15, 0), Role::pale_wood);
    const double in = s.half.x - 0.15;
    s.lines(Shape().segment({-in, -in / 3}, {in, -in / 3}).segment({-in, in / 3}, {in, in / 3}),
            0.014);
    s.part(Shape().polygon({{-in, in},
                            {-in, in - 0.06},
                            {in - 0.06, -in},
                            {in, -in},
                            {in, 0.06 - in},
                            {0.06 - in, in}}),
           Role::wood);
}

void sketch_barrel(Sketch& s) {
    s.body(Shape().circle({}, 0.3), Role::wood);
    Shape staves;
    for (int i = 0; i < 12; ++i) staves.segment(heading(i / 12.0) * 0.22, heading(i / 12.0) * 0.3);
    s.lines(std::move(staves), 0.014);
    s.part(Shape().circle({}, 0.22), Role::pale_wood);
    const Point way = heading(s.dice.roll());
    Shape lid;
    for (const double off : {-0.075, 0.075})
        lid.segment(right_of(way) * off - way * 0.2, right_of(way) * off + way * 0.2);
    s.lines(std::move(lid), 0.016);
    s.solid(Shape().circle(way * 0.11, 0.025));
}

void sketch_cart(Sketch& s) {
    const double side = std::min(s.half.x, 0.8 * s.half.y) - 0.09;
    const double front = 0.45 * s.half.y;
    const double axle = (front - s.half.y) / 2;
    const double wheel = 0.45 * s.half.y;
    for (const double x : {-1.0, 1.0}) {
        s.part(
            Shape().box({0.6 * side * x - 0.03, front}, {0.6 * side * x + 0.03, s.half.y + 0.04}),
            Role::wood);
        s.body(Shape().rounded_box({(side + 0.06) * x - 0.04, axle - wheel},
                                   {(side + 0.06) * x + 0.04, axle + wheel}, 0.03),
               Role::steel);
    }
    s.body(Shape().box({-side, -s.half.y}, {side, front}), Role::wood);
    const Point low{0.06 - side, 0.06 - s.half.y};
    const Point high{side - 0.06, front - 0.06};
    s.part(Shape().box(low, high), Role::pale_wood);
    draw_boards(s, low, high, 0.2);
}

void sketch_weapon_rack(Sketch& s) {
    const double back = -s.half.y;
    s.body(Shape().box({-s.half.x, back + 0.06}, {s.half.x, back + 0.18}), Role::wood);
    const int count = std::max(3, static_cast<int>(s.half.x / 0.125));
    for (int i = 0; i < count; ++i) {
        const Pen pen = s.pen.at({s.half.x * ((2 * i + 1.0) / count - 1), back});
        Shape steel;
        if (i % 3 == 0) steel.polygon({{0, 0.42}, {0.06, 0.52}, {0, 0.72}, {-0.06, 0.52}});
        if (i % 3 == 1)
            steel.polygon({{-0.04, 0.24}, {0.04, 0.24}, {0.04, 0.6}, {0, 0.68}, {-0.04, 0.6}});
        if (i % 3 == 2)
            steel.move({0.02, 0.46})
                .line({-0.12, 0.38})
                .bend({-0.17, 0.52}, {-0.12, 0.64})
                .line({0.02, 0.55})
                .close();
        Shape grip = Shape().segment({}, {0, i % 3 == 1 ? 0.24 : 0.6});
        if (i % 3 == 1) grip.segment({-0.08, 0.24}, {0.08, 0.24});
        pen.draw(std::move(grip), {.line = Role::ink, .width = 0.036});
        pen.draw(std::move(steel), {Role::steel, Role::ink, Sketch::detail_width});
    }
}

void sketch_rug(Sketch& s) {
    const Point half = s.half - Point{0.05, 0};
    Shape fringe;
    const int threads = static_cast<int>(half.y / 0.035);
    for (int i = 0; i <= threads; ++i) {
        const double y = half.y * (2.0 * i / threads - 1);
        fringe.segment({-half.x - 0.07, y}, {half.x + 0.07, y});
    }
    s.lines(std::move(fringe), 0.014);
    s.part(Shape().box(half * -1, half), Role::cloth);
    s.lines(Shape().box(Point{0.09, 0.09} - half, half - Point{0.09, 0.09}), 0.014);
    s.part(Shape().polygon({s.at(-0.5, 0), s.at(0, -0.5), s.at(0.5, 0), s.at(0, 0.5)}),
           Role::pale_wood);
}

void sketch_bush(Sketch& s) {
    for (const auto& [leaves, reach] : {std::pair{8, 0.38}, {5, 0.23}}) {
        const double start = s.dice.roll();
        for (int i = 0; i < leaves; ++i) {
            const Point way = heading(start + (i + s.dice.roll(-0.2, 0.2)) / leaves);
            const Point tip = way * (reach * s.dice.roll(0.8, 1.05));
            const Point aside = right_of(way) * 0.13;
            Shape leaf = Shape().move({}).curve(tip * 0.4 + aside, tip * 0.7 + aside * 0.7, tip);
            leaf.curve(tip * 0.7 - aside * 0.7, tip * 0.4 - aside, {}).close();
            s.pen.draw(std::move(leaf), {Role::leaf, Role::ink, Sketch::detail_width});
        }
    }
}

}  // namespace

std::span<const Piece> wooden_pieces() {
    using enum Piece::Fit;
    static constexpr auto pieces = std::to_array<Piece>({
        {"table", wide, sketch_table},
        {"chair", askew, sketch_chair},
        {"bench", wide, sketch_bench},
        {"bed", deep, sketch_bed},
        {"chest", even, sketch_chest},
        {"shelf", wide, sketch_shelf},
        {"crate", askew, sketch_crate},
        {"barrel", even, sketch_barrel},
        {"cart", deep, sketch_cart},
        {"weapon rack", wide, sketch_weapon_rack},
        {"rug", wide, sketch_rug},
        {"bush", even, sketch_bush},
    });
    return pieces;
}

}  // namespace edgewise::plan
