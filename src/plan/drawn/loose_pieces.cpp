// Things of iron, clay, rock and bone that stand or lie about.
#include "plan/drawn/furniture.hpp"

namespace edgewise::plan {
namespace {

void sketch_anvil(Sketch& s) {
    s.body(Shape().circle({0.03, 0}, 0.27), Role::pale_wood);
    Shape iron = Shape().move({-0.42, 0}).curve({-0.3, -0.1}, {-0.2, -0.11}, {-0.12, -0.11});
    iron.line({-0.12, -0.14})
        .line({0.35, -0.14})
        .line({0.35, 0.14})
        .line({-0.12, 0.14})
        .line({-0.12, 0.11});
    s.body(std::move(iron.curve({-0.2, 0.11}, {-0.3, 0.1}, {-0.42, 0}).close()), Role::steel);
    s.lines(Shape().segment({-0.12, -0.11}, {-0.12, 0.11}));
    s.solid(Shape().box({0.21, -0.03}, {0.27, 0.03}));
}

void sketch_cage(Sketch& s) {
    s.body(s.inset(0), Role::stone);
    Shape bars;
    const int count = std::max(5, static_cast<int>(s.half.x / 0.075));
    for (int i = 1; i < count; ++i)
        bars.segment(s.at(2.0 * i / count - 1, -1), s.at(2.0 * i / count - 1, 1));
    s.lines(std::move(bars.segment(s.at(-1, 0), s.at(1, 0))), 0.03);
    Shape posts;
    for (const Point corner : {s.at(-1, -1), s.at(1, -1), s.at(-1, 1), s.at(1, 1)})
        posts.circle(corner, 0.05);
    s.solid(std::move(posts));
    s.part(Shape().box(s.at(0, 1) - Point{0.06, 0.05}, s.at(0, 1) + Point{0.06, 0.07}), Role::gold);
}

void sketch_urn(Sketch& s) {
    s.lines(Shape().circle({-0.24, 0}, 0.06).circle({0.24, 0}, 0.06), 0.03);
    s.body(Shape().circle({}, 0.23), Role::wood);
    s.part(Shape().circle({}, 0.13), Role::pale_wood);
    s.solid(Shape().circle({}, 0.08));
}

void sketch_cauldron(Sketch& s) {
    s.lines(Shape().circle({-0.32, 0}, 0.06).circle({0.32, 0}, 0.06), 0.03);
    s.body(Shape().circle({}, 0.31), Role::steel);
    s.part(Shape().circle({}, 0.24), Role::leaf);
    s.lines(Shape()
                .circle({-0.07, -0.06}, 0.06)
                .circle({0.09, 0.03}, 0.04)
                .circle({-0.02, 0.12}, 0.025),
            0.016);
}

/// With the edges of its top face.
void draw_block(Sketch& s, Point at, double radius) {
    Shape stone;
    add_stone(stone, at, radius, s.dice);
    Shape ridges;
    const Point peak = at + Point{-0.2, -0.2} * radius;
    for (const int corner : {0, 2, 4})
        ridges.segment(between(stone.points[corner], peak, 0.6), stone.points[corner]);
    s.body(std::move(stone), Role::stone);
    if (radius > 0.12) s.lines(std::move(ridges), 0.016);
}

void sketch_rubble(Sketch& s) {
    const Point way = heading(s.dice.roll());
    for (const auto& [at, radius] : {std::pair{Point{0.3, -0.2}, 0.055},
                                     {{-0.3, 0.22}, 0.065},
                                     {{0.18, -0.02}, 0.17},
                                     {{0, 0.22}, 0.15},
                                     {{-0.13, -0.12}, 0.23}}) {
        draw_block(s, way * at.x + right_of(way) * at.y, radius * s.dice.roll(0.85, 1.05));
    }
}

void sketch_boulder(Sketch& s) {
    draw_block(s, {}, 0.43);
}

void sketch_bones(Sketch& s) {
    const Point way = heading(s.dice.roll());
    const Pen pen = s.pen.at({}, way, right_of(way));
    Shape bones;
    for (const auto& [from, to] :
         {std::pair{Point{-0.3, 0.05}, Point{0.1, 0.27}}, {{-0.2, 0.3}, {0.27, 0.12}}}) {
        const Point knob = right_of(unit_of(to - from)) * 0.025;
        bones.segment(from, to).segment(from - knob, from + knob).segment(to - knob, to + knob);
    }
    pen.draw(bones, {.line = s.pen.color_of(Role::ink), .width = 0.085});
    pen.draw(std::move(bones), {.line = Role::blank, .width = 0.045});
    Shape skull = Shape().move({-0.07, -0.06}).curve({-0.27, -0.2}, {-0.12, -0.34}, {0, -0.34});
    skull.curve({0.12, -0.34}, {0.27, -0.2}, {0.07, -0.06})
        .line({0.06, 0.01})
        .line({-0.06, 0.01})
        .close();
    pen.draw(std::move(skull), {Role::blank, Role::ink, 0.022});
    pen.draw(Shape().circle({-0.06, -0.16}, 0.035).circle({0.06, -0.16}, 0.035), {Role::ink});
}

}  // namespace

std::span<const Piece> loose_pieces() {
    using enum Piece::Fit;
    static constexpr auto pieces = std::to_array<Piece>({
        {"anvil", askew, sketch_anvil},
        {"cage", wide, sketch_cage},
        {"urn", askew, sketch_urn},
        {"cauldron", askew, sketch_cauldron},
        {"rubble", even, sketch_rubble},
        {"boulder", even, sketch_boulder},
        {"bones", even, sketch_bones},
    });
    return pieces;
}

}  // namespace edgewise::plan
