#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/sight/sight.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// A field with a boulder on one tile in fifty, each ringed with walls.
Layout boulder_field(int side, bool limited) {
    Layout layout;
    must(layout.paint(0, Rect{0, 0, side, side}));
    Mark wall;
    wall.limited = limited;
    Rng rng(1);
    for (int i = 0; i < side * side / 50; ++i) {
        const Tile boulder{rng.below(side), rng.below(side)};
        for (const Dir dir : all_dirs) must(layout.set_mark(Edge::of(boulder, dir), wall));
    }
    return layout;
}

void measure_limited_sight() {
    constexpr int side = 256;
    const Layout limited = boulder_field(side, true);
    const Layout plain = boulder_field(side, false);
    const Rect eyes{120, 120, 8, 8};
    Viewer viewer;
    TileMask seen;
    for (const int radius : {10, 100}) {
        const auto views_of = [&](const Layout& layout) {
            return [&] {
                for (const Tile eye : eyes) viewer.look(layout, eye, radius, seen);
            };
        };
        const auto lines = [&] {
            for (const Tile eye : eyes) {
                seen.reset(Rect::at(eye).grown(radius));
                for (const Tile tile : Rect::at(eye).grown(radius)) {
                    if (has_line_of_sight(limited, eye, tile, radius)) seen.insert(tile);
                }
            }
        };
        lines();
        const std::vector<Tile> by_lines = seen.tiles();
        views_of(limited)();
        require(seen.tiles() == by_lines, "the view and the lines agree");

        const std::vector<double> times = race({views_of(limited), views_of(plain), lines});
        const double micro = 1e6 / static_cast<double>(eyes.area());
        fmt::print("  radius {:3}: {:.1f} us a view; with plain walls {:.1f} us\n", radius,
                   times[0] * micro, times[1] * micro);
        at_least(fmt::format("times a line to each tile, at radius {}", radius),
                 times[2] / times[0], 2);
    }
}

const Listed limited_sight_benchmark("limited-sight", measure_limited_sight);

}  // namespace
}  // namespace edgewise::bench
