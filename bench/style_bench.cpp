// The style ink beside the plain plan, and how its cost grows.
#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/map/detail/transform.hpp"
#include "edgewise/media/host.hpp"
#include "edgewise/media/plan.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

std::function<void()> drawing_of(const Level& level, PlanOptions options) {
    return [&level, options = std::move(options)] { must(draw_plan(level, options)); };
}

void measure_styles() {
    const PlanStyle ink = must(plan_style("ink"));
    const Dungeon raid = must(generate({.seed = 1, .rooms = 12, .locks = 2}));
    const Level& level = raid.levels[0];
    const std::vector<double> pixels =
        race({drawing_of(level, {.style = ink}), drawing_of(level, {})});
    at_most(fmt::format("12 rooms in ink, as pixels ({:.0f} ms), over plan", 1000 * pixels[0]),
            pixels[0] / pixels[1], 3);

    const auto file_of = [&](const std::string& name, const char* style) {
        return must(render(raid, {.name = name, .style = style}, native_host())).files[0].bytes;
    };
    for (const std::string name : {"a.png", "a.svg", "a.pdf"}) {
        const std::vector<double> times =
            race({[&] { file_of(name, "ink"); }, [&] { file_of(name, "plan"); }});
        at_most(fmt::format("as {} ({:.0f} ms), over plan", name.substr(2), 1000 * times[0]),
                times[0] / times[1], 3);
    }
    at_most("its SVG, in MB", static_cast<double>(file_of("a.svg", "ink").size()) / 1e6, 1);

    // The same tiles, alone and as a part of a level that goes on far beyond them.
    const Level large = must(generate({.seed = 1, .rooms = 500, .size = Size{256, 256}})).levels[0];
    const Rect bounds = large.layout().bounds();
    const Rect view{bounds.x + bounds.w / 2, bounds.y + bounds.h / 2, 32, 32};
    const Rect wider{view.x - 32, view.y - 32, 64, 64};
    const Level alone = must(detail::level_of(detail::crop(large, view.grown(6))));
    const auto in_ink = [&](const Level& drawn, Rect tiles) {
        return drawing_of(drawn, {.cell = 32, .view = tiles, .style = ink});
    };
    const auto by_quarters = [&] {
        for (const Tile quarter : Rect{0, 0, 2, 2})
            in_ink(large, Rect::at(wider.corner() + quarter * 32, {32, 32}))();
    };
    const std::vector<double> views =
        race({in_ink(large, view), in_ink(alone, view), in_ink(large, wider), by_quarters});
    at_most("a 32x32 view of 500 rooms, over the same tiles alone", views[0] / views[1], 1.25);
    at_most("a 64x64 view, over its four quarters", views[2] / views[3], 1.25);
}

const Listed styles_benchmark("styles", measure_styles);

}  // namespace
}  // namespace edgewise::bench
