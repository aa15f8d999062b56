#include "edgewise/grid/rng.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "plan/symbols.hpp"

namespace edgewise::plan {
namespace {

constexpr Paint item_paint(Role fill) {
    return {fill, Role::ink, 0.03};
}

void draw_coins(const Pen& pen) {
    for (const Point at : {Point{0, -0.1}, Point{-0.12, 0.09}, Point{0.12, 0.09}}) {
        pen.draw(Shape().circle(at, 0.13), item_paint(Role::gold));
    }
}

void draw_gem(const Pen& pen) {
    pen.draw(Shape()
                 .polygon({{-0.12, -0.17}, {0.12, -0.17}, {0.23, -0.04}, {0, 0.22}, {-0.23, -0.04}})
                 .segment({-0.23, -0.04}, {0.23, -0.04}),
             item_paint(Role::glass));
}

void draw_potion(const Pen& pen) {
    pen.draw(Shape().polygon({{-0.06, -0.26},
                              {0.06, -0.26},
                              {0.06, -0.06},
                              {0.2, 0.23},
                              {-0.2, 0.23},
                              {-0.06, -0.06}}),
             item_paint(Role::cloth));
}

void draw_scroll(const Pen& pen) {
    pen.draw(Shape().box({-0.19, -0.14}, {0.19, 0.14}), item_paint(Role::blank));
    for (const double x : {-0.2, 0.2}) {
        pen.draw(Shape().rounded_box({x - 0.05, -0.2}, {x + 0.05, 0.2}, 0.04),
                 item_paint(Role::wood));
    }
}

void draw_bomb(const Pen& pen) {
    pen.draw(Shape().move({0.06, -0.06}).bend({0.12, -0.24}, {0.25, -0.22}),
             {.line = Role::flame, .width = 0.05});
    pen.draw(Shape().circle({-0.02, 0.06}, 0.19), {Role::ink});
}

void draw_weapon(const Pen& pen) {
    pen.draw(Shape().polygon(
                 {{0.27, -0.27}, {0.24, -0.13}, {-0.05, 0.15}, {-0.15, 0.05}, {0.13, -0.24}}),
             item_paint(Role::steel));
    pen.draw(Shape().segment({-0.21, -0.01}, {0.01, 0.21}).segment({-0.1, 0.1}, {-0.24, 0.24}),
             {.line = Role::ink, .width = 0.06});
}

void draw_armour(const Pen& pen) {
    Shape shield = Shape().move({-0.2, -0.22}).line({0.2, -0.22});
    shield.bend({0.22, 0.16}, {0, 0.26}).bend({-0.22, 0.16}, {-0.2, -0.22}).close();
    pen.draw(std::move(shield), item_paint(Role::steel));
}

void draw_ring(const Pen& pen) {
    pen.draw(Shape().circle({}, 0.15), {.line = Role::ink, .width = 0.12});
    pen.draw(Shape().circle({}, 0.15), {.line = Role::gold, .width = 0.06});
}

void draw_any_item(const Pen& pen) {
    pen.draw(Shape().polygon({{0, -0.22}, {0.22, 0}, {0, 0.22}, {-0.22, 0}}),
             item_paint(Role::gold));
}

}  // namespace

std::string plain_name(std::string id) {
    std::ranges::replace(id, '_', ' ');
    return id;
}

Role key_role(const std::string& id) {
    if (id.empty()) return Role::soft_ink;
    for (int metal = 0; metal < std::ssize(detail::key_metals); ++metal) {
        if (id == detail::key_name(metal)) return role_after(Role::iron_key, metal);
    }
    constexpr int other_keys = 4;
    return role_after(Role::other_key_1, seed_from_text(id) % other_keys);
}

Symbol item_symbol(const std::string& id) {
    if (id == "gold") return {id, draw_coins};
    if (id == "gem") return {id, draw_gem};
    if (id == "potion") return {id, draw_potion};
    if (id == "bomb") return {id, draw_bomb};
    if (id == "ring") return {id, draw_ring};
    if (id.ends_with("scroll")) return {"scroll", draw_scroll};
    if (id == "sword" || id == "bow" || id == "staff") return {"weapon", draw_weapon};
    if (id == "shield" || id == "armor") return {"armor", draw_armour};
    return {"item", draw_any_item};
}

std::string key_letter(const Pen& pen, const std::string& id) {
    if (id.empty() || pen.color_of(Role::iron_key) != pen.color_of(Role::brass_key)) return {};
    const std::string initials = pen.type().initials(pen.type().printable(id));
    return static_cast<unsigned char>(initials[0]) < 0x80 ? initials.substr(0, 1) : initials;
}

Symbol key_symbol(const std::string& id) {
    return {plain_name(id), [id, role = key_role(id)](const Pen& pen) {
                pen.draw(Shape()
                             .circle({-0.2, 0}, 0.13)
                             .segment({-0.07, 0}, {0.34, 0})
                             .segment({0.32, 0}, {0.32, 0.15})
                             .segment({0.17, 0}, {0.17, 0.12}),
                         {.line = role, .width = 0.09});
                if (const std::string letter = key_letter(pen, id); !letter.empty()) {
                    pen.draw(Shape().circle({-0.18, 0}, 0.25), {role});
                    pen.write({letter, {-0.18, 0}, 0.38, Role::blank, true, true});
                }
            }};
}

}  // namespace edgewise::plan
