// Lays out the title, the level, the legend and the key as one picture.
#include <cmath>

#include <fmt/core.h>

#include "edgewise/codecs/backdrop.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/plan/detail/back_end.hpp"
#include "plan/key_text.hpp"
#include "plan/scene.hpp"

namespace edgewise {
namespace plan {
namespace {

/// In columns under all else, as far as a picture may reach.
void append_key(Drawing& drawing, const std::vector<KeyEntry>& key, int unit) {
    const double size = std::min(0.48 * unit, 16.0);
    constexpr double gutter = 2;
    const double margin = 0.8 * unit;
    const double width = (drawing.size.w - 2 * margin) / size + gutter;
    const int columns = std::max(1, static_cast<int>(width / 22));
    const std::vector<KeyLine> all = set_key(key, width / columns - gutter, drawing.type);
    const double room =
        (limits::picture_side - drawing.size.h - 2 * margin) / (key_line_height * size);
    if (all.empty() || room < 3) return;

    const std::size_t rows = std::min(all.size() / columns + 2, static_cast<std::size_t>(room) - 1);
    const Pen pen(drawing, {margin, drawing.size.h + size}, size);
    pen.draw(Shape().segment({0, -0.8}, {width - gutter, -0.8}),
             {.line = Role::stone, .width = 0.07});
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

Result<int> cell_for(Rect view, const PlanOptions& options) {
    const int cell = options.cell.value_or(std::clamp(4096 / std::max(view.w, view.h), 1, 40));
    if (cell < 1)
        return fail(Error::Kind::invalid, fmt::format("a cell of {} pixels is too small", cell));
    return limits::check_picture(std::int64_t{view.w} * cell, std::int64_t{view.h} * cell).map([&] {
        return cell;
    });
}

}  // namespace

Result<Drawing> compose(const Level& level, const PlanOptions& options, const Typesetter& type) {
    if (options.view) {
        if (Status ok = limits::check_area(*options.view); !ok) return fail(ok.error());
    }
    const Rect view = plan_view(level, options);
    const Result<int> cell = cell_for(view, options);
    if (!cell) return fail(cell.error());
    const Result<Subject> subject = Subject::of(level, options, !options.view);
    if (!subject) return fail(subject.error());

    const Size map{view.w * *cell, view.h * *cell};
    const bool titled = !options.view && !options.title.empty();
    const bool explained = !options.view && options.legend;
    const bool keyed = options.key && std::ranges::any_of(subject->key, &KeyEntry::has_text);
    // The unit of the lettering, which must stay readable when the whole page is.
    const int unit = std::max(28, map.w / 56);
    const int width = titled || explained || keyed ? std::max(map.w, 14 * unit) : map.w;
    const int top = titled ? 3 * unit / 2 : 0;
    Drawing drawing{type,
                    options.style,
                    {width, top + map.h},
                    options.overlay ? transparent : options.style[Role::paper]};

    Legend legend;
    const Pen tiles(
        drawing, corner_of({(width - map.w) / 2, top}) - corner_of(view.corner()) * *cell, *cell);
    if (Status ok = subject->draw(view, tiles, *cell, legend); !ok) return fail(ok.error());

    const Pen page(drawing, {}, unit);
    const double inner = static_cast<double>(width) / unit - 1.4;
    if (titled) {
        const double size = std::clamp((inner - 0.2) / type.width(options.title, true), 0.4, 0.8);
        page.write({options.title, {0.8, 1}, size, Role::ink, false, true});
    }
    if (explained) {
        const double used =
            legend.draw(page.at({0.7, 0.2 + static_cast<double>(drawing.size.h) / unit}), inner);
        if (used > 0) drawing.size.h += static_cast<int>(std::ceil((used + 0.5) * unit));
    }
    if (keyed) append_key(drawing, subject->key, unit);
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
    if (const auto& backdrop = level.scenery().backdrop; backdrop && options.picture) {
        box = box.united(tiles_under(*backdrop));
    }
    return box.grown(1);
}

}  // namespace edgewise
