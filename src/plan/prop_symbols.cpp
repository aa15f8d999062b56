// Furniture and clutter are drawn softly, so that creatures, items and traps stand out.
#include "edgewise/map/detail/conventions.hpp"
#include "plan/symbols.hpp"

namespace edgewise::plan {
namespace {

constexpr Paint prop_paint(Role fill) {
    return {fill, Role::soft_ink, fine_width};
}

void draw_trap(const Pen& pen) {
    if (pen.style().symbols == PlanStyle::Symbols::classic) {
        pen.draw(Shape().box({-0.3, -0.3}, {0.3, 0.3}), {Role::blank, Role::ink, fine_width});
        return pen.write({"T", {}, 0.48, Role::danger, true, true});
    }
    pen.draw(Shape().polygon({{0, -0.33}, {0.36, 0.29}, {-0.36, 0.29}}),
             {Role::blank, Role::danger, 0.06});
    pen.draw(Shape().segment({0, -0.1}, {0, 0.07}).segment({0, 0.18}, {0, 0.185}),
             {.line = Role::danger, .width = 0.07});
}

void draw_tufts(const Pen& pen) {
    Shape tufts;
    for (const Point at : {Point{-0.13, 0.08}, Point{0.13, 0.08}, Point{0, -0.11}})
        tufts.circle(at, 0.15);
    pen.draw(std::move(tufts), is_plain(pen) ? Paint{Role::leaf} : prop_paint(Role::leaf));
}

void draw_bones(const Pen& pen) {
    for (const Point end : {Point{0.2, 0.14}, Point{0.2, -0.14}}) {
        pen.draw(Shape().segment(end * -1, end).circle(end, 0.025).circle(end * -1, 0.025),
                 {.line = Role::stone, .width = 0.07});
    }
}

void draw_rubble(const Pen& pen) {
    pen.draw(
        Shape()
            .polygon({{-0.33, 0.05}, {-0.13, -0.03}, {0, 0.15}, {-0.1, 0.31}, {-0.3, 0.27}})
            .polygon({{0.08, 0.06}, {0.27, 0}, {0.34, 0.22}, {0.13, 0.29}})
            .polygon({{-0.17, -0.15}, {-0.06, -0.33}, {0.17, -0.29}, {0.2, -0.1}, {0.01, -0.04}}),
        prop_paint(Role::rock));
}

void draw_barrel(const Pen& pen) {
    pen.draw(Shape().circle({}, 0.31).circle({}, 0.2), prop_paint(Role::pale_wood));
}

void draw_statue(const Pen& pen) {
    pen.draw(Shape().circle({}, 0.33), prop_paint(Role::rock));
    pen.draw(Shape().polygon(
                 {{0, -0.26}, {0.153, 0.21}, {-0.247, -0.08}, {0.247, -0.08}, {-0.153, 0.21}}),
             {Role::soft_ink});
}

void draw_brazier(const Pen& pen) {
    pen.draw(Shape().circle({}, 0.31), prop_paint(Role::rock));
    Shape fire = Shape().move({0, -0.22});
    fire.curve({0.3, 0.1}, {0.12, 0.2}, {0, 0.2}).curve({-0.12, 0.2}, {-0.3, 0.1}, {0, -0.22});
    pen.draw(std::move(fire), {Role::flame});
}

Shape crossed_box(Point half) {
    return Shape()
        .box(half * -1, half)
        .segment(half * -1, half)
        .segment({half.x, -half.y}, {-half.x, half.y});
}

/// A symbol for one tile, grown to the shorter side of a larger prop.
Symbol grown_symbol(std::string name, Point half, void (*draw)(const Pen&)) {
    const double times = 2 * std::min(half.x, half.y) + 0.28;
    return {std::move(name), [=](const Pen& pen) { draw(pen.scaled(times)); }};
}

}  // namespace

Symbol prop_symbol(const Entity& entity, Point half) {
    const std::string& name = entity.name;
    if (detail::is_trap(entity)) return grown_symbol("trap", half, draw_trap);
    if (!entity.blocking) {
        if (name == "bones") return grown_symbol(name, half, draw_bones);
        return grown_symbol(name == "bush" ? name : "clutter", half, draw_tufts);
    }
    if (name == "rubble") return grown_symbol(name, half, draw_rubble);
    if (name == "barrel") return grown_symbol(name, half, draw_barrel);
    if (name == "statue") return grown_symbol(name, half, draw_statue);
    if (name == "brazier") return grown_symbol(name, half, draw_brazier);
    const Point inner = half - Point{0.04, 0.04};
    if (name == "table") {
        return {name, [=](const Pen& pen) {
                    pen.draw(Shape().rounded_box(inner * -1, inner, 0.08),
                             prop_paint(Role::pale_wood));
                }};
    }
    const bool crate = name == "crate";
    return {crate ? name : "obstacle", [=](const Pen& pen) {
                pen.draw(crossed_box(inner), prop_paint(crate           ? Role::pale_wood
                                                        : is_plain(pen) ? Role::rock
                                                                        : Role::stone));
            }};
}

}  // namespace edgewise::plan
