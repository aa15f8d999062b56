// Lays out the title, the level, the legend and the key as one picture.
#include <cmath>

#include <fmt/core.h>

#include "edgewise/codecs/backdrop.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/detail/tracing.hpp"
#include "edgewise/plan/detail/back_end.hpp"
#include "plan/key_text.hpp"
#include "plan/scene.hpp"

namespace edgewise {
namespace plan {
namespace {

/// In columns under all else, as far as a picture may reach.
void append_key(Drawing& drawing, const std::vector<KeyEntry>& key, int unit, int border) {
    const double size = std::min(0.48 * unit, 16.0);
    constexpr double gutter = 2;
    const double margin = 0.8 * unit;
    const double left = margin + border;
    const double width = (drawing.size.w - 2 * left) / size + gutter;
    const int columns = std::max(1, static_cast<int>(width / 22));
    const std::vector<KeyLine> all =
        set_key(key, width / columns - gutter, drawing.type, drawing.style.font);
    const double room =
        (limits::picture_side - drawing.size.h - 2 * left) / (key_line_height * size);
    if (all.empty() || room < 3) return;

    const Pen pen(drawing, {left, drawing.size.h + size}, size);
    const std::size_t rows =
        std::min(is_plain(pen) ? all.size() / columns + 2 : rows_for_whole_entries(all, columns),
                 static_cast<std::size_t>(room) - 1);
    pen.draw(Shape().segment({0, -0.8}, {width - gutter, -0.8}),
             {.line = is_plain(pen) ? Role::stone : Role::soft_ink, .width = 0.07});
    std::span<const KeyLine> lines = all;
    for (int column = 0; column < columns; ++column) {
        draw_key_column(pen.at({column * width / columns, 0}), lines, rows);
    }
    const double height = static_cast<double>(std::min(rows, all.size())) * key_line_height;
    if (!lines.empty()) {
        pen.write({"The key is too long for one picture. A PDF has all of it.",
                   {0, height + 0.7},
                   1,
                   Role::danger,
                   false});
    }
    drawing.size.h += static_cast<int>(std::ceil((height + 1) * size + margin));
}

/// Over a line of that width, which starts 0.7 in.
void draw_title(const Pen& page, const std::string& title, double width) {
    const double fitting = (width - 0.2) / page.width_of(title, true);
    if (!page.style().frame)
        return page.write({title, {0.8, 1}, std::clamp(fitting, 0.4, 0.8), Role::ink, false, true});
    const Pen middle = page.at({0.7 + width / 2, 1.8});
    middle.write({title, {}, std::clamp(fitting, 0.4, 1.5), Role::ink, true, true});
    Shape rule = Shape().polygon({{0, 1.06}, {0.2, 1.2}, {0, 1.34}, {-0.2, 1.2}});
    for (const double side : {-1.0, 1.0})
        rule.polygon({{0.35 * side, 1.16}, {5 * side, 1.2}, {0.35 * side, 1.24}});
    middle.draw(std::move(rule), {Role::ink});
}

/// A thick line and a thin one, with a stud in each corner. It adds the border at the foot.
void draw_frame(Drawing& drawing, int unit) {
    drawing.size.h += unit;
    const Pen page(drawing, {}, unit);
    const Point far = corner_of({drawing.size.w, drawing.size.h}) * (1.0 / unit);
    for (const auto& [in, width] : {std::pair{0.42, 0.08}, {0.58, 0.025}}) {
        page.draw(Shape().box({in, in}, far - Point{in, in}),
                  {.line = Role::wall, .width = width, .ends = Paint::Ends::square});
    }
    for (const double x : {0.5, far.x - 0.5}) {
        for (const double y : {0.5, far.y - 0.5}) {
            const Pen corner = page.at({x, y});
            corner.draw(Shape().box({-0.22, -0.22}, {0.22, 0.22}),
                        {Role::paper, Role::wall, 0.05, Paint::Ends::square});
            corner.draw(Shape().polygon({{0, -0.13}, {0.13, 0}, {0, 0.13}, {-0.13, 0}}),
                        {Role::wall});
        }
    }
}

Result<int> cell_for(Rect view, const PlanOptions& options) {
    const int cell = options.cell.value_or(std::clamp(4096 / std::max(view.w, view.h), 1, 40));
    if (cell < 1)
        return fail(Error::Kind::invalid, fmt::format("a cell of {} pixels is too small", cell));
    return limits::check_picture(std::int64_t{view.w} * cell, std::int64_t{view.h} * cell).map([&] {
        return cell;
    });
}

}  // namespace

Result<Drawing> compose(const Level& level, const PlanOptions& options, const Typesetter& type,
                        Showing showing) {
    if (options.view) {
        if (Status ok = limits::check_area(*options.view); !ok) return fail(ok.error());
    }
    const Rect view = plan_view(level, options);
    const Result<int> cell = cell_for(view, options);
    if (!cell) return fail(cell.error());
    Result<Subject> subject = Subject::of(level, options, !options.view);
    if (!subject) return fail(subject.error());
    subject->still = showing == Showing::still_life;

    const Size map{view.w * *cell, view.h * *cell};
    const bool titled = !options.view && !options.title.empty();
    const bool explained = !options.view && options.legend;
    const bool keyed = options.key && std::ranges::any_of(subject->key, &KeyEntry::has_text);
    // The unit of the lettering, which must stay readable when the whole page is.
    const int unit = std::max(28, map.w / 56);
    const bool framed = options.style.frame && !options.view;
    const int border = framed ? unit : 0;
    const int width =
        2 * border + (titled || explained || keyed ? std::max(map.w, 14 * unit) : map.w);
    const int top = border + (titled ? (framed ? 5 : 3) * unit / 2 : 0);
    Drawing drawing{type,
                    options.style,
                    {width, top + map.h},
                    options.overlay ? transparent : options.style[Role::paper]};

    Legend legend;
    const Pen tiles(
        drawing, corner_of({(width - map.w) / 2, top}) - corner_of(view.corner()) * *cell, *cell);
    if (Status ok = subject->draw(view, tiles, *cell, legend); !ok) return fail(ok.error());

    const Pen page(drawing, corner_of({border, 0}), unit);
    const double inner = static_cast<double>(width - 2 * border) / unit - 1.4;
    if (titled) draw_title(page, options.title, inner);
    if (framed && (explained || keyed)) drawing.size.h += unit / 2;
    if (explained) {
        const double used =
            legend.draw(page.at({0.7, 0.2 + static_cast<double>(drawing.size.h) / unit}), inner);
        if (used > 0) drawing.size.h += static_cast<int>(std::ceil((used + 0.5) * unit));
    }
    if (keyed) append_key(drawing, subject->key, unit, border);
    if (framed) draw_frame(drawing, unit);
    return drawing;
}

Result<Image> draw_image(const Level& level, const PlanOptions& options,
                         const detail::PlanBackEnd& back_end) {
    return compose(level, options, back_end).and_then([&](const Drawing& page) {
        return back_end.to_image(page);
    });
}

}  // namespace plan

Rect plan_view(const Level& level, const PlanOptions& options) {
    if (options.view) return *options.view;
    Rect box = level.layout().bounds();
    // Under fog the page fits what is known, so that its size gives nothing away.
    if (options.fog) return level.fog(*options.fog).explored.bounds().clipped(box).grown(1);
    box = detail::outline_bounds(level);
    if (const auto& backdrop = level.scenery().backdrop; backdrop && options.picture) {
        box = box.united(tiles_under(*backdrop));
    }
    constexpr double usual_letter = 0.6;
    constexpr int furthest_label = 32;
    const Rect near = box.grown(furthest_label);
    for (const MapLabel& label : level.scenery().labels)
        box = box.united(plan::tiles_of_label(label, usual_letter).clipped(near));
    return box.grown(1);
}

}  // namespace edgewise
