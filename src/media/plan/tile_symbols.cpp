#include <glib.h>

#include "media/plan/palette.hpp"
#include "media/plan/symbols.hpp"

namespace edgewise::plan {
namespace {

using namespace palette;

/// The first letter as a capital, in any script.
std::string initial(const std::string& name) {
    const gunichar first = g_utf8_get_char_validated(name.c_str(), -1);
    if (name.empty() || g_unichar_validate(first) == 0) return {};
    std::array<char, 8> bytes{};
    g_unichar_to_utf8(g_unichar_toupper(first), bytes.data());
    return bytes.data();
}

void draw_creature(const Pen& pen, Point half, Color color, const std::string& letter, Dir facing) {
    const double radius = std::min(half.x, half.y);
    if (facing != Dir::none) {
        const Point ahead(offset(facing));
        const Point tip{ahead.x * (half.x + 0.13), ahead.y * (half.y + 0.13)};
        const Point aside = Point{ahead.y, ahead.x} * 0.2;
        pen.draw(Shape().polygon({tip, tip - ahead * 0.22 + aside, tip - ahead * 0.22 - aside}),
                 {color});
    }
    pen.draw(Shape().rounded_box(half * -1, half, std::min(radius, 0.6)), {color});
    pen.write({letter, {}, std::min(1.2 * radius, 0.9), white, true, true});
}

}  // namespace

Symbol start_symbol() {
    return {"start", [](const Pen& pen) {
                pen.draw(Shape().circle({}, 0.34), {start, white, fine_width});
                pen.draw(Shape().polygon({{-0.1, -0.17}, {0.19, 0}, {-0.1, 0.17}}), {white});
            }};
}

Symbol exit_symbol() {
    return {"exit", [](const Pen& pen) {
                pen.draw(Shape().circle({}, 0.34), {ink, white, fine_width});
                pen.draw(
                    Shape().polygon(
                        {{-0.13, -0.2}, {0.2, -0.08}, {-0.08, 0.04}, {-0.08, 0.21}, {-0.13, 0.21}}),
                    {white});
            }};
}

Symbol item_symbol() {
    return {"item", [](const Pen& pen) {
                pen.draw(
                    Shape().polygon(
                        {{-0.12, -0.17}, {0.12, -0.17}, {0.23, -0.04}, {0, 0.22}, {-0.23, -0.04}}),
                    {gold, ink, 0.03});
            }};
}

Symbol key_symbol(Color color) {
    return {"key", [=](const Pen& pen) {
                pen.draw(Shape()
                             .circle({-0.2, 0}, 0.13)
                             .segment({-0.07, 0}, {0.34, 0})
                             .segment({0.32, 0}, {0.32, 0.15})
                             .segment({0.17, 0}, {0.17, 0.12}),
                         {.line = color, .width = 0.09});
            }};
}

Symbol note_symbol() {
    return {"note", [](const Pen& pen) {
                Shape sheet = Shape().box({-0.17, -0.22}, {0.17, 0.22});
                for (const double y : {-0.1, 0.0, 0.1}) sheet.segment({-0.09, y}, {0.09, y});
                pen.draw(std::move(sheet), {white, soft_ink, 0.035});
            }};
}

Symbol button_symbol() {
    return {"button", [](const Pen& pen) {
                pen.draw(Shape().rounded_box({-0.24, -0.24}, {0.24, 0.24}, 0.06),
                         {white, magic, fine_width});
                pen.draw(Shape().circle({}, 0.13), {magic});
            }};
}

Symbol link_symbol(LinkKind kind) {
    const auto draw = [kind](const Pen& pen) {
        if (kind == LinkKind::teleporter) {
            pen.draw(Shape().circle({}, 0.34).circle({}, 0.2).circle({}, 0.05),
                     {.line = magic, .width = 0.055});
        } else if (kind == LinkKind::pit) {
            pen.draw(Shape().box({-0.34, -0.34}, {0.34, 0.34}), {stone, ink, fine_width});
            pen.draw(Shape().box({-0.2, -0.2}, {0.2, 0.2}), {ink});
        } else {
            Shape treads;
            for (int tread = 0; tread < 5; ++tread) {
                const double half = 0.34 - 0.06 * tread;
                treads.segment({-half, 0.15 * tread - 0.3}, {half, 0.15 * tread - 0.3});
            }
            pen.draw(std::move(treads), {.line = ink, .width = 0.06});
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
                pen.draw(std::move(ripples), {.line = mud.with_alpha(170), .width = 0.035});
            }};
}

Symbol entity_symbol(const Entity& entity, Size size) {
    const Point half{size.w / 2.0 - 0.14, size.h / 2.0 - 0.14};
    if (entity.is_creature()) {
        const bool is_hero = entity.kind == "hero";
        const std::string name = !entity.name.empty()  ? entity.name
                                 : entity.kind.empty() ? "creature"
                                                       : entity.kind;
        return {name, [=, facing = entity.facing](const Pen& pen) {
                    draw_creature(pen, half, is_hero ? hero : danger, initial(name), facing);
                }};
    }
    if (!entity.blocking) {
        return {"clutter", [=](const Pen& pen) {
                    Shape tufts;
                    for (const Tile part : Rect::at({}, size)) {
                        const Point centre =
                            centre_of(Rect::at(part)) - centre_of(Rect::at({}, size));
                        for (const Point at :
                             {Point{-0.13, 0.08}, Point{0.13, 0.08}, Point{0, -0.11}}) {
                            tufts.circle(centre + at, 0.15);
                        }
                    }
                    pen.draw(std::move(tufts), {leaf});
                }};
    }
    return {"obstacle", [=](const Pen& pen) {
                const Point inner = half - Point{0.04, 0.04};
                pen.draw(Shape()
                             .box(inner * -1, inner)
                             .segment(inner * -1, inner)
                             .segment({inner.x, -inner.y}, {-inner.x, inner.y}),
                         {rock, soft_ink, fine_width});
            }};
}

Symbol swatch_symbol(std::string name, Paint paint) {
    return {std::move(name), [=](const Pen& pen) {
                Shape square = Shape().box({-0.4, -0.4}, {0.4, 0.4});
                pen.draw(square, {floor, grid, 0.03});
                pen.draw(std::move(square), paint);
            }};
}

Symbol line_symbol(std::string name, Paint paint) {
    return {std::move(name),
            [=](const Pen& pen) { pen.draw(Shape().segment({-0.45, 0}, {0.45, 0}), paint); }};
}

}  // namespace edgewise::plan
