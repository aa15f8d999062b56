// Sight between two places, straight from the definition: no edge on the line blocks sight.
#include "edgewise/sight/sight.hpp"
#include "sight/beam_scan.hpp"
#include "sight/limited_sight.hpp"

namespace edgewise {
namespace {

/// One scan from each tile of the smaller footprint takes in the whole of the other.
bool large_ones_see(const Layout& layout, Rect from, Rect to, Radius radius) {
    if (has_line_of_sight(layout, from.corner(), to.corner(), radius)) return true;
    if (to.area() < from.area()) std::swap(from, to);
    const Rect both = from.united(to);
    const int range = std::min(radius.value_or(both.w + both.h), both.w + both.h);
    if (range < 0) return false;
    const auto any_eye_sees = [&](auto scan) {
        for (const Tile eye : from) {
            if (layout.is_tile_valid(eye) && scan.sees_any(layout, eye, range, to)) return true;
        }
        return false;
    };
    return sight::any_limited(layout, both) ? any_eye_sees(sight::LimitedScan())
                                            : any_eye_sees(sight::BeamScan());
}

}  // namespace

bool has_line_of_sight(const Layout& layout, Tile from, Tile to, Radius radius) {
    if (!layout.is_tile_valid(from) || !layout.is_tile_valid(to)) return false;
    const auto [dx, dy] = to - from;
    if (radius && (*radius < 0 || dx * dx + dy * dy > std::int64_t{*radius} * *radius))
        return false;
    return !sight::is_line_blocked(layout, from, to, {});
}

bool has_line_of_sight(const Layout& layout, Rect from, Rect to, Radius radius) {
    from = from.clipped(layout.bounds());
    to = to.clipped(layout.bounds());
    if (from.area() * to.area() > sight::few_pairs) return large_ones_see(layout, from, to, radius);
    for (const Tile eye : from) {
        for (const Tile target : to) {
            if (has_line_of_sight(layout, eye, target, radius)) return true;
        }
    }
    return false;
}

}  // namespace edgewise
