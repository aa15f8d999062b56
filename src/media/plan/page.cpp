// Lays out the title, the level and the legend.
#include <cmath>

#include <fmt/core.h>

#include "media/plan/palette.hpp"
#include "media/plan/scene.hpp"

namespace edgewise {
namespace {

using namespace plan;

/// Under fog the page fits what is known, so that its size gives nothing away.
Rect whole_view(const Level& level, const PlanOptions& options) {
    Rect box = level.layout().bounds();
    if (options.fog) box = level.fog(*options.fog).explored.bounds().clipped(box);
    return box.grown(1);
}

Result<Drawing> compose(const Level& level, const PlanOptions& options) {
    if (options.view) {
        if (Status ok = limits::check_area(*options.view); !ok) return fail(ok.error());
    }
    const Rect view = options.view.value_or(whole_view(level, options));
    const int cell = options.cell.value_or(std::clamp(4096 / std::max(view.w, view.h), 1, 40));
    if (cell < 1)
        return fail(Error::Kind::invalid, fmt::format("a cell of {} pixels is too small", cell));
    if (Status ok = limits::check_picture(std::int64_t{view.w} * cell, std::int64_t{view.h} * cell);
        !ok) {
        return fail(ok.error());
    }

    const Size map{view.w * cell, view.h * cell};
    const bool titled = !options.view && !options.title.empty();
    const bool explained = !options.view && options.legend;
    // The unit of the lettering, which must stay readable when the whole page is.
    const int unit = std::max(28, map.w / 56);
    const int width = titled || explained ? std::max(map.w, 14 * unit) : map.w;
    const int top = titled ? 3 * unit / 2 : 0;
    Drawing drawing{{width, top + map.h}, palette::paper};

    Legend legend;
    const int left = (width - map.w) / 2;
    const Pen page(drawing, {}, unit);
    const Scene scene(level, options, view,
                      Pen(drawing, Point(left, top) - Point(view.corner()) * cell, cell), legend);
    for (const auto layer : {draw_ground, draw_areas, draw_edges, draw_routes, draw_things})
        layer(scene);

    if (titled) page.write({options.title, {0.8, 1}, 0.8, palette::ink, false, true});
    if (explained) {
        const double used =
            legend.draw(page.at({0.7, 0.2 + static_cast<double>(drawing.size.h) / unit}),
                        static_cast<double>(width) / unit - 1.4);
        if (used > 0) drawing.size.h += static_cast<int>(std::ceil((used + 0.5) * unit));
    }
    return drawing;
}

}  // namespace

Result<Image> draw_plan(const Level& level, const PlanOptions& options) {
    return compose(level, options).and_then(to_image);
}

Result<std::string> draw_plan_svg(const Level& level, const PlanOptions& options) {
    return compose(level, options).map(to_svg);
}

}  // namespace edgewise
