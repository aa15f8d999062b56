#include "edgewise/map/detail/conventions.hpp"
#include "plan/symbols.hpp"

namespace edgewise::plan {
namespace {

void draw_creature(const Pen& pen, Point half, Role role, const std::string& name, Dir facing) {
    const double radius = std::min(half.x, half.y);
    if (facing != Dir::none) {
        const Point ahead = corner_of(offset(facing));
        const Point tip{ahead.x * (half.x + 0.13), ahead.y * (half.y + 0.13)};
        const Point aside = Point{ahead.y, ahead.x} * 0.2;
        pen.draw(Shape().polygon({tip, tip - ahead * 0.22 + aside, tip - ahead * 0.22 - aside}),
                 {role});
    }
    // On a drawing it is a ring, which does not shout down the map.
    const Paint token =
        is_plain(pen) ? Paint{role} : Paint{Role::blank, role, 0.055 * pen.style().line_weight};
    pen.draw(Shape().rounded_box(half * -1, half, is_plain(pen) ? std::min(radius, 0.6) : radius),
             token);
    // Two letters tell a skeleton from a slime.
    const std::string letters = pen.type().initials(pen.type().printable(name));
    pen.write(
        {letters, {}, std::min(1.0 * radius, 0.8), is_plain(pen) ? Role::blank : role, true, true});
}

/// Each is darker than the one above.
void draw_shaded_steps(const Pen& pen, Point half, int count) {
    for (int tread = 0; tread < count; ++tread) {
        const Point low{-half.x, half.y * (2.0 * tread / count - 1)};
        const auto shade = static_cast<std::uint8_t>(15 + 150 * tread / count);
        pen.draw(Shape().box(low, {half.x, low.y + 2 * half.y / count}),
                 {Ink(Role::soft_ink, shade), Role::ink, 0.028});
    }
}

}  // namespace

Symbol start_symbol() {
    return {"start", [](const Pen& pen) {
                pen.draw(Shape().circle({}, 0.34), {Role::start, Role::blank, fine_width});
                pen.draw(Shape().polygon({{-0.1, -0.17}, {0.19, 0}, {-0.1, 0.17}}), {Role::blank});
            }};
}

Symbol exit_symbol() {
    return {"exit", [](const Pen& pen) {
                pen.draw(Shape().circle({}, 0.34), {Role::ink, Role::blank, fine_width});
                pen.draw(
                    Shape().polygon(
                        {{-0.13, -0.2}, {0.2, -0.08}, {-0.08, 0.04}, {-0.08, 0.21}, {-0.13, 0.21}}),
                    {Role::blank});
            }};
}

Symbol note_symbol() {
    return {"note", [](const Pen& pen) {
                Shape sheet = Shape().box({-0.17, -0.22}, {0.17, 0.22});
                for (const double y : {-0.1, 0.0, 0.1}) sheet.segment({-0.09, y}, {0.09, y});
                pen.draw(std::move(sheet), {Role::blank, Role::soft_ink, 0.035});
            }};
}

Symbol button_symbol() {
    return {"button", [](const Pen& pen) {
                pen.draw(Shape().rounded_box({-0.24, -0.24}, {0.24, 0.24}, 0.06),
                         {Role::blank, Role::magic, fine_width});
                pen.draw(Shape().circle({}, 0.13), {Role::magic});
            }};
}

Symbol link_symbol(LinkKind kind) {
    const auto draw = [kind](const Pen& pen) {
        if (kind == LinkKind::teleporter) {
            pen.draw(Shape().circle({}, 0.34).circle({}, 0.2).circle({}, 0.05),
                     {.line = Role::magic, .width = 0.055});
        } else if (kind == LinkKind::pit) {
            pen.draw(Shape().box({-0.34, -0.34}, {0.34, 0.34}),
                     {Role::stone, Role::ink, fine_width});
            pen.draw(Shape().box({-0.2, -0.2}, {0.2, 0.2}), {Role::ink});
        } else if (!is_plain(pen)) {
            steps_symbol({0.42, 0.42}).draw(pen);
            pen.draw(Shape().box({-0.42, -0.42}, {0.42, 0.42}),
                     {.line = Role::ink, .width = fine_width});
        } else {
            Shape treads;
            for (int tread = 0; tread < 5; ++tread) {
                const double half = 0.34 - 0.06 * tread;
                treads.segment({-half, 0.15 * tread - 0.3}, {half, 0.15 * tread - 0.3});
            }
            pen.draw(std::move(treads), {.line = Role::ink, .width = 0.06});
        }
    };
    return {std::string(to_string(kind)), draw};
}

Symbol terrain_symbol() {
    return {"rough ground", [](const Pen& pen) {
                Shape ripples;
                for (const Point at : {Point{-0.32, -0.18}, Point{0.04, 0.26}}) {
                    ripples.move(at).line(at + Point{0.14, -0.12}).line(at + Point{0.28, 0});
                }
                pen.draw(std::move(ripples), {.line = Ink(Role::mud, 170), .width = 0.035});
            }};
}

Symbol water_symbol() {
    return {"water", [](const Pen& pen) {
                Shape wave = Shape().move({-0.24, 0});
                wave.curve({-0.16, -0.12}, {-0.08, -0.12}, {0, 0})
                    .curve({0.08, 0.12}, {0.16, 0.12}, {0.24, 0});
                pen.draw(std::move(wave), {.line = Ink(Role::water, 190), .width = 0.035});
            }};
}

Symbol column_symbol() {
    return {
        "column", [](const Pen& pen) {
            if (pen.style().shadow > 0)
                pen.dropped(pen.style().shadow / 2).draw(Shape().circle({}, 0.2), {Role::shadow});
            const bool classic = pen.style().symbols == PlanStyle::Symbols::classic;
            pen.draw(Shape().circle({}, 0.17),
                     {classic ? Role::ink : Role::stone, Role::ink, 0.05});
        }};
}

Symbol light_symbol(Color color) {
    return {"light", [=](const Pen& pen) {
                Shape rays;
                for (const Point way :
                     {Point{0.24, 0}, Point{0, 0.24}, Point{0.17, 0.17}, Point{0.17, -0.17}}) {
                    rays.segment(way * -1, way);
                }
                const Role line = is_plain(pen) ? Role::flame : Role::soft_ink;
                pen.draw(std::move(rays), {.line = line, .width = is_plain(pen) ? 0.04 : 0.025});
                pen.draw(Shape().circle({}, 0.12),
                         {pen.style().wash > 0 ? Ink(color) : Role::blank, line, 0.03});
            }};
}

Symbol steps_symbol(Point half) {
    return {"steps", [=](const Pen& pen) {
                const int count = std::clamp(static_cast<int>(10 * half.y), 5, 40);
                if (pen.style().symbols == PlanStyle::Symbols::drawn)
                    return draw_shaded_steps(pen, half, count);
                Shape treads;
                for (int tread = 0; tread < count; ++tread) {
                    const double share = (tread + 0.5) / count;
                    const double reach = half.x * (0.85 - 0.55 * share);
                    treads.segment({-reach, half.y * (2 * share - 1)},
                                   {reach, half.y * (2 * share - 1)});
                }
                pen.draw(std::move(treads),
                         {.line = Role::soft_ink, .width = 0.055, .ends = Paint::Ends::flat});
            }};
}

Symbol entity_symbol(const Entity& entity, Size size) {
    const Point half{size.w / 2.0 - 0.14, size.h / 2.0 - 0.14};
    if (entity.is_creature()) {
        const bool is_hero = detail::is_hero(entity);
        const std::string name = !entity.name.empty()  ? entity.name
                                 : entity.kind.empty() ? "creature"
                                                       : entity.kind;
        return {plain_name(name), [=, facing = entity.facing](const Pen& pen) {
                    draw_creature(pen, half, is_hero ? Role::hero : Role::danger, name, facing);
                }};
    }
    return prop_symbol(entity, half);
}

Symbol swatch_symbol(std::string name, Paint paint) {
    return {std::move(name), [=](const Pen& pen) {
                Shape square = Shape().box({-0.4, -0.4}, {0.4, 0.4});
                pen.draw(square, {Role::floor, Role::grid, 0.03});
                pen.draw(std::move(square), paint);
            }};
}

Symbol line_symbol(std::string name, Paint paint) {
    return {std::move(name),
            [=](const Pen& pen) { pen.draw(Shape().segment({-0.45, 0}, {0.45, 0}), paint); }};
}

}  // namespace edgewise::plan
