#include <fmt/core.h>

#include "plan/symbols.hpp"

namespace edgewise::plan {
namespace {

constexpr Paint outlined(Role fill) {
    return {fill, Role::ink, fine_width, Paint::Ends::square};
}

/// The gap between the stubs of wall that hold a door or window.
struct Gap {
    double from;
    double to;

    Gap(const Pen& pen, Joins joins, double stub = 0.13)
        : from(joins.before ? -0.5 : stub - 0.5), to(joins.after ? 0.5 : 0.5 - stub) {
        const double half = pen.style().wall_width / 2;
        Shape stubs;
        if (!joins.before) stubs.box({-0.5 - half, -half}, {from, half});
        if (!joins.after) stubs.box({to, -half}, {0.5 + half, half});
        pen.draw(std::move(stubs), {Role::wall});
    }

    Shape slab(double half_depth) const {
        return Shape().box({from, -half_depth}, {to, half_depth});
    }
    double at(double share) const { return from + (to - from) * share; }
};

void draw_open_door(const Pen& pen, Joins joins) {
    const Gap gap(pen, joins);
    // The second leaf of a double door hangs on the far side.
    const bool mirrored = joins.second_leaf;
    const double hinge = mirrored ? gap.to : gap.from;
    const double latch = mirrored ? gap.from : gap.to;
    const double length = gap.to - gap.from;
    pen.draw(Shape().move({latch, 0}).bend({latch, length}, {hinge, length}),
             {.line = Role::soft_ink, .width = 0.025, .ends = Paint::Ends::flat, .dash = 0.06});
    pen.draw(Shape().box({hinge, 0}, {hinge + (mirrored ? -0.11 : 0.11), length}),
             outlined(Role::wood));
}

void draw_shut_door(const Pen& pen, Joins joins, Role fill) {
    const Gap gap(pen, joins, is_plain(pen) ? 0.13 : 0.17);
    pen.draw(gap.slab(is_plain(pen) ? 0.11 : 0.14), outlined(fill));
    if (pen.style().symbols != PlanStyle::Symbols::drawn) return;
    Shape boards;
    for (const double share : {0.25, 0.5, 0.75})
        boards.segment({gap.at(share), -0.14}, {gap.at(share), 0.14});
    pen.draw(std::move(boards), {.line = Role::ink, .width = 0.016});
}

void draw_broken_door(const Pen& pen, Joins joins) {
    const Gap gap(pen, joins);
    Shape splinters;
    for (const auto [post, inward] : {std::array{gap.from, 1.0}, std::array{gap.to, -1.0}}) {
        splinters.polygon({{post, -0.11},
                           {post + 0.24 * inward, -0.11},
                           {post + 0.12 * inward, -0.03},
                           {post + 0.22 * inward, 0.03},
                           {post + 0.08 * inward, 0.11},
                           {post, 0.11}});
    }
    pen.draw(std::move(splinters), {Role::wood, Role::ink, 0.03});
}

void draw_bars(const Pen& pen, Joins joins) {
    const Gap gap(pen, joins);
    Shape bars;
    for (const double share : {0.14, 0.38, 0.62, 0.86}) bars.circle({gap.at(share), 0}, 0.06);
    pen.draw(std::move(bars), {Role::ink});
}

void draw_keyhole(const Pen& pen, Role lock, const std::string& key) {
    if (const std::string letter = key_letter(pen, key); !letter.empty()) {
        pen.draw(Shape().circle({}, 0.25), outlined(lock));
        return pen.write({letter, {}, 0.38, Role::blank, true, true});
    }
    pen.draw(Shape().circle({}, 0.19), outlined(lock));
    pen.draw(Shape().circle({}, 0.07), {Role::blank});
}

Symbol door_symbol(const Door& door, Joins joins) {
    const Role lock = key_role(door.key);
    const std::string key = door.key.empty() ? "" : fmt::format(" ({})", plain_name(door.key));
    if (door.broken())
        return {"broken door", [=](const Pen& pen) { draw_broken_door(pen, joins); }};
    if (door.state == DoorState::open) {
        return {"open door", [=](const Pen& pen) { draw_open_door(pen, joins); }, {0, 0.33}};
    }
    const bool locked = door.state == DoorState::locked;
    if (door.secret) {
        return {locked ? fmt::format("locked secret door{}", key) : "secret door",
                [=](const Pen& pen) {
                    pen.draw(Shape().segment({-0.5, 0}, {0.5, 0}), {.line = Role::wall,
                                                                    .width = pen.style().wall_width,
                                                                    .ends = Paint::Ends::square});
                    pen.draw(Shape().circle({}, 0.25), outlined(locked ? lock : Role::blank));
                    pen.write({"S", {}, 0.38, locked ? Role::blank : Role::ink, true, true});
                }};
    }
    const bool bars = door.see_through;
    const std::string name = bars ? "bars" : "door";
    return {locked ? fmt::format("locked {}{}", name, key) : name,
            [=, id = door.key](const Pen& pen) {
                if (bars) {
                    draw_bars(pen, joins);
                } else {
                    draw_shut_door(pen, joins, locked && is_plain(pen) ? lock : Role::wood);
                }
                if (locked) draw_keyhole(pen, lock, id);
            }};
}

void draw_curtain(const Pen& pen, Joins joins) {
    const Gap gap(pen, joins, 0.04);
    Shape folds = Shape().move({gap.from, 0});
    for (int fold = 0; fold < 3; ++fold) {
        folds.curve({gap.at((fold + 0.4) / 3), -0.25}, {gap.at((fold + 0.6) / 3), 0.25},
                    {gap.at((fold + 1.0) / 3), 0});
    }
    pen.draw(std::move(folds), {.line = is_plain(pen) ? Role::cloth : Role::ink,
                                .width = is_plain(pen) ? 0.055 : 0.04});
}

}  // namespace

Symbol mark_symbol(const Mark& mark, Joins joins) {
    switch (mark.kind) {
        case MarkKind::door: return door_symbol(mark.door, joins);
        case MarkKind::curtain:
            return {"curtain", [=](const Pen& pen) { draw_curtain(pen, joins); }};
        case MarkKind::window:
            return {"window", [=](const Pen& pen) {
                        const Gap gap(pen, joins);
                        pen.draw(gap.slab(0.075).segment({gap.from, 0}, {gap.to, 0}),
                                 {Role::glass, Role::ink, 0.025, Paint::Ends::flat});
                    }};
        case MarkKind::low_wall:
            return {"low wall", [](const Pen& pen) {
                        Shape blocks;
                        for (const double x : {-0.5, -1.0 / 6, 1.0 / 6}) {
                            blocks.box({x, -0.07}, {x + 1.0 / 3, 0.07});
                        }
                        pen.draw(std::move(blocks),
                                 {Role::stone, Role::soft_ink, 0.03, Paint::Ends::square});
                    }};
        default:
            return {"opening", [=](const Pen& pen) {
                        const Gap gap(pen, joins, 0.06);
                        pen.draw(Shape().segment({gap.from, 0}, {gap.to, 0}),
                                 {.line = Role::soft_ink,
                                  .width = 0.03,
                                  .ends = Paint::Ends::flat,
                                  .dash = 0.08});
                    }};
    }
}

Symbol trapped_door_symbol() {
    return {
        "trapped", [](const Pen& pen) {
            pen.draw(
                Shape().segment({-0.16, -0.22}, {0.16, 0.22}).segment({0.16, -0.22}, {-0.16, 0.22}),
                {.line = Role::danger, .width = 0.07});
        }};
}

Symbol one_way_symbol() {
    return {"one-way", [](const Pen& pen) {
                pen.draw(Shape().polygon({{-0.05, -0.34},
                                          {0.05, -0.34},
                                          {0.05, 0.14},
                                          {0.17, 0.14},
                                          {0, 0.4},
                                          {-0.17, 0.14},
                                          {-0.05, 0.14}}),
                         {Role::ink, Role::blank, 0.025});
            }};
}

}  // namespace edgewise::plan
