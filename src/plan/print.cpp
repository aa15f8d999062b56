#include "plan/print.hpp"

#include <fmt/core.h>

#include "edgewise/codecs/backdrop.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/plan/detail/back_end.hpp"
#include "plan/key_text.hpp"
#include "plan/scene.hpp"
#include "plan/tiling.hpp"

namespace edgewise::plan {
namespace {

constexpr double small_print = 16;

/// Paints over all of a page that is outside a box.
void blank_outside(const Pen& page, Point paper, Point low, Point high) {
    page.draw(Shape().box(paper * -1, paper * 2).hole(low, high), {white});
}

class Printer {
public:
    Printer(const Subject& subject, Rect view, const Typesetter& type, PdfWriter& pdf)
        : subject_(subject), type_(type), title_(subject.options.title), view_(view), pdf_(pdf) {}

    Status print(Point upright, const std::optional<Tiling>& tiling) {
        Status ok = print_overview(
            view_.w > view_.h * 5 / 4 ? Point{upright.y, upright.x} : upright, tiling);
        if (tiling) {
            for (const Tile sheet : tiling->sheets) {
                if (ok) ok = print_sheet(*tiling, sheet);
            }
        }
        if (ok && subject_.options.key) ok = print_key(upright);
        return ok;
    }

private:
    Drawing blank_page() const { return {type_, subject_.options.style}; }

    /// The whole map on one page. Before a tiled map, it is the index.
    Status print_overview(Point paper, const std::optional<Tiling>& tiling) {
        const double width = paper.x - 2 * page_margin;
        const double top = page_margin + (title_.empty() ? 0 : 56);
        double bottom = paper.y - page_margin - (tiling ? 64 : 0);
        Drawing drawing = blank_page();
        const Pen page(drawing, {}, 1);

        // The legend is only known once the map is drawn, and the map's scale depends on its size.
        constexpr double legend_unit = 32;
        Legend legend;
        if (subject_.options.legend) {
            Drawing trial = blank_page();
            const Pen small(trial, {}, std::min(width / view_.w, (bottom - top) / view_.h));
            if (Status ok = subject_.draw(view_, small, 1, legend); !ok) return ok;
            bottom -= legend_unit * legend.draw(small, width / legend_unit);
        }
        const Rect padded = view_.grown(1);
        const double square =
            std::min({width / padded.w, (bottom - top) / padded.h, pixels_per_inch});
        const Point low{page_margin + (width - square * view_.w) / 2, top + square};
        const Pen tiles(drawing, low - corner_of(view_.corner()) * square, square);
        Legend unused;
        if (Status ok = subject_.draw(subject_.options.view ? view_ : padded, tiles,
                                      1 + static_cast<int>(square * 1.5), unused);
            !ok)
            return ok;
        const Point rim = Point{square, square} * (subject_.options.view ? 0 : 1);
        blank_outside(page, paper, low - rim, low + corner_of({view_.w, view_.h}) * square + rim);

        const double size = std::clamp(width / page.width_of(title_, true), small_print, 36.0);
        page.write({title_, {page_margin, page_margin + 22}, size, Role::ink, false, true});
        legend.draw(page.at({page_margin, top + square * padded.h}).scaled(legend_unit),
                    width / legend_unit);
        if (tiling) draw_index(*tiling, tiles, page.at({page_margin, paper.y - page_margin - 48}));
        return pdf_.add(drawing, paper);
    }

    static void draw_index(const Tiling& tiling, const Pen& tiles, const Pen& foot) {
        const double size = std::min(22 / tiles.scale(), 2.0);
        if (tiles.color_of(Role::hero) == tiles.color_of(Role::rock)) {
            for (const Tile sheet : tiling.sheets) {
                tiles.draw(Shape().box(tiling.tiles_on(sheet)),
                           {.line = white, .width = 4 / tiles.scale()});
            }
        }
        for (const Tile sheet : tiling.sheets) {
            const Rect box = tiling.tiles_on(sheet);
            const std::string name = Tiling::name_of(sheet);
            const Point plate = Point{0.4 + tiles.width_of(name, true), 1.3} * size;
            const Point corner = corner_of(box.corner());
            tiles.draw(Shape().box(box), {.line = Role::hero, .width = 1.5 / tiles.scale()});
            tiles.draw(Shape().box(corner, corner + plate), {Role::hero});
            tiles.write({name, corner + plate * 0.5, size, white, true, true});
        }
        foot.draw(
            Shape().move({0, 14}).line({0, 30}).line({tiling.square, 30}).line({tiling.square, 14}),
            {.line = Role::ink, .width = 1.5, .ends = Paint::Ends::flat});
        const std::string length = tiling.square == pixels_per_inch ? "1 inch" : "25 mm";
        foot.write(
            {fmt::format("Print at actual size (100%): this bar is then {}, one square.", length),
             {tiling.square + 20, 12},
             small_print,
             Role::ink,
             false});
        foot.write({fmt::format("Sheets: {}. Cut each along its top and left dashed lines, and lay "
                                "it over its neighbours.",
                                tiling.sheets.size()),
                    {tiling.square + 20, 36},
                    small_print,
                    Role::ink,
                    false});
    }

    Status print_sheet(const Tiling& tiling, Tile sheet) {
        const Rect box = tiling.tiles_on(sheet);
        const Point overlap = Point{page_overlap, page_overlap} * tiling.square;
        const Point low = Point{page_margin, page_margin} + overlap;
        const Point high = low + corner_of({box.w, box.h}) * tiling.square;
        Drawing drawing = blank_page();
        const Pen page(drawing, {}, 1);
        const Pen tiles(drawing, low - corner_of(box.corner()) * tiling.square, tiling.square);
        Legend unused;
        if (Status ok = subject_.draw(box.grown(1), tiles, 150, unused); !ok) return ok;
        drop_outside(drawing, low - overlap, high + overlap);
        blank_outside(page, tiling.paper, low - overlap, high + overlap);
        draw_overlap_marks(tiles, box);

        std::string neighbours;
        for (const Dir dir : all_dirs) {
            constexpr std::array<std::string_view, 4> sides{"above", "right", "below", "left"};
            if (!tiling.has(sheet + dir)) continue;
            neighbours += fmt::format("{}: {}     ", sides[static_cast<int>(dir)],
                                      Tiling::name_of(sheet + dir));
        }
        const double y = tiling.paper.y - page_margin - 14;
        page.write({Tiling::name_of(sheet), {page_margin, y}, 26, Role::ink, false, true});
        page.write(
            {neighbours + title_, {page_margin + 100, y}, small_print, Role::soft_ink, false});
        return pdf_.add(drawing, tiling.paper);
    }

    /// Dashed where a sheet's own squares end, with a ring at each corner to line sheets up by.
    static void draw_overlap_marks(const Pen& tiles, Rect box) {
        const Point low = corner_of(box.corner());
        const Point high = far_corner_of(box);
        constexpr double beyond = page_overlap + 0.06;
        Shape lines;
        Shape rings;
        for (const double x : {low.x, high.x}) {
            lines.segment({x, low.y - beyond}, {x, high.y + beyond});
            for (const double y : {low.y, high.y}) rings.circle({x, y}, 0.1);
        }
        for (const double y : {low.y, high.y})
            lines.segment({low.x - beyond, y}, {high.x + beyond, y});
        tiles.draw(lines, {.line = white, .width = 0.012});
        tiles.draw(std::move(lines),
                   {.line = Role::hero, .width = 0.012, .ends = Paint::Ends::flat, .dash = 0.08});
        tiles.draw(std::move(rings), {.line = Role::hero, .width = 0.012});
    }

    Status print_key(Point paper) {
        constexpr double size = 17;
        constexpr double gutter = 2;
        constexpr double margin = 2 * page_margin;
        constexpr double top = margin + 48;
        const double column = ((paper.x - 2 * margin) / size - gutter) / 2;
        const auto rows =
            static_cast<std::size_t>((paper.y - top - margin) / (size * key_line_height));
        const std::vector<KeyLine> all =
            set_key(subject_.key, column, type_, subject_.options.style.font);
        for (std::span<const KeyLine> lines = all; !lines.empty();) {
            Drawing drawing = blank_page();
            Pen(drawing, {margin, margin + 12}, 24)
                .write({title_.empty() ? "Key" : title_ + ": key", {}, 1, Role::ink, false, true});
            for (const double x : {0.0, column + gutter}) {
                draw_key_column(Pen(drawing, {margin + x * size, top}, size), lines, rows);
            }
            if (Status ok = pdf_.add(drawing, paper); !ok) return ok;
        }
        return {};
    }

    const Subject& subject_;
    const Typesetter& type_;
    const std::string& title_;
    Rect view_;
    PdfWriter& pdf_;
};

/// The tiles that are worth paper.
TileMask printed_tiles(const Subject& subject, Rect view) {
    TileMask tiles = subject.level.layout().floor_in(view);
    if (subject.options.fog) {
        tiles.keep(subject.level.fog(*subject.options.fog).explored);
    } else if (subject.backdrop() != nullptr && tiles.empty()) {
        tiles.insert(tiles_under(*subject.level.scenery().backdrop).clipped(view));
    }
    return tiles;
}

}  // namespace

Result<std::string> print(const Level& level, const PlanOptions& look, const PrintOptions& options,
                          const detail::PlanBackEnd& back_end) {
    const Rect view = look.view.value_or(plan_view(level, look).grown(-1));
    if (view.empty() && !look.view) return fail(Error::Kind::invalid, "there is no floor to print");
    if (Status ok = limits::check_area(view); !ok) return fail(ok.error());
    const Result<Subject> subject = Subject::of(level, look, true);
    if (!subject) return fail(subject.error());

    std::optional<Tiling> tiling;
    if (!options.one_page) tiling = Tiling::of(view, printed_tiles(*subject, view), options);
    if (tiling && std::ssize(tiling->sheets) > PrintOptions::max_sheets) {
        return fail(
            Error::Kind::limit,
            fmt::format("{} sheets are past the limit of {}: print a part, or fit it on one page",
                        tiling->sheets.size(), PrintOptions::max_sheets));
    }
    const std::unique_ptr<PdfWriter> pdf = back_end.new_pdf(look.title);
    return Printer(*subject, view, back_end, *pdf)
        .print(size_of(options.paper), tiling)
        .and_then([&] { return pdf->finish(); });
}

Status print_on_one_page(const Level& level, const PlanOptions& look, Point paper,
                         const Typesetter& type, PdfWriter& pdf) {
    PlanOptions map_alone = look;
    map_alone.key = false;
    return Subject::of(level, map_alone, true).and_then([&](const Subject& subject) {
        return Printer(subject, plan_view(level, look).grown(-1), type, pdf)
            .print(paper, std::nullopt);
    });
}

}  // namespace edgewise::plan
