#include "edgewise/sight/cover.hpp"

namespace edgewise {
namespace {

/// Whether the line between the centres of two tiles passes through the left and right borders.
bool crosses_from_the_left(Tile left, Tile right, Rect target) {
    if (left.x >= target.x || right.x < target.right()) return false;
    // Heights are in half tiles, and times the run, so that all stay whole.
    const std::int64_t run = right.x - left.x;
    const auto passes = [&](int x) {
        const std::int64_t height =
            (2 * std::int64_t{left.y} + 1) * run +
            (2 * (std::int64_t{x} - left.x) - 1) * (std::int64_t{right.y} - left.y);
        return height >= 2 * run * target.y && height <= 2 * run * target.bottom();
    };
    return passes(target.x) && passes(target.right());
}

bool crosses_across(Tile a, Tile b, Rect target) {
    return crosses_from_the_left(a, b, target) || crosses_from_the_left(b, a, target);
}

}  // namespace

bool flank(Rect one, Rect other, Rect target) {
    const auto nearest_of = [&](Rect attacker) {
        return attacker.clipped(target.grown(steps_between(attacker, target)));
    };
    const Rect on_its_side{target.y, target.x, target.h, target.w};
    for (const Tile a : nearest_of(one)) {
        for (const Tile b : nearest_of(other)) {
            if (crosses_across(a, b, target) || crosses_across({a.y, a.x}, {b.y, b.x}, on_its_side))
                return true;
        }
    }
    return false;
}

}  // namespace edgewise
