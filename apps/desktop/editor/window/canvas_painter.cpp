// The level, and what helps to read it.
#include "window/canvas_painter.hpp"

#include <QtMath>
#include <set>

#include "window/convert.hpp"
#include "workspace/panels.hpp"

namespace edgewise::editor {
namespace {

constexpr int major_line_every = 8;
constexpr double least_line_gap = 7;  // Points.
constexpr double least_labelled_tile = 14;
/// Tiles past the view in which buttons are looked for.
constexpr int longest_wire = 128;

/// The first tile of a row, near its start, from which a name would hide nothing.
std::optional<Tile> bare_floor(const Level& level, Rect row, Size size) {
    const LevelDetails& details = level.details();
    constexpr int most_tries = 8;
    for (const Tile corner : Rect{row.x, row.y, std::min(row.w - size.w + 1, most_tries), 1}) {
        const Rect place = Rect::at(corner, size);
        const auto covers = [&](std::optional<Tile> tile) { return tile && place.contains(*tile); };
        if (!covers(details.start) && !covers(details.exit) && level.entities().in(place).empty() &&
            level.tiles_with_contents(place).empty() && !obstacle_in(level.layout(), place)) {
            return corner;
        }
    }
    return std::nullopt;
}

}  // namespace

CanvasPainter::CanvasPainter(QPainter& painter, const Camera& camera, Workspace& work)
    : painter_(painter),
      camera_(camera),
      work_(work),
      level_(work.editor.level()),
      view_(camera.tiles()),
      scale_(painter.device()->devicePixelRatioF()) {
    painter_.scale(1 / scale_, 1 / scale_);
    QFont font = painter_.font();
    font.setPixelSize(qRound(11 * scale_));
    painter_.setFont(font);
}

void CanvasPainter::paint(Mosaic& level_picture, Mosaic& clip_picture,
                          std::span<const Place> problems) {
    const edit::Editor& editor = work_.editor;
    painter_.fillRect(qt(Rect::at({}, camera_.frame)),
                      QColor(work_.view.tiles ? 0x0B0A10 : 0xF6F3EC));
    paint_blocks(level_picture, level_, view_, {});
    if (work_.view.grid) paint_grid();

    const auto pointer =
        editor.pointer() ? std::optional{edit::tile_under(*editor.pointer())} : std::nullopt;
    const Reading& reading = work_.probe.read(level_, pointer);
    paint_probe(reading);
    paint_boxes();
    if (work_.view.labels && tile_points() >= least_labelled_tile) paint_room_names();
    if (tile_points() >= least_line_gap) paint_wires();
    paint_problems(problems);
    paint_choice();

    const edit::Preview preview = editor.preview();
    if (editor.pasting() && pointer) {
        paint_ghost(clip_picture, editor.pasting()->level, editor.pasting()->box(), preview.tiles);
    } else if (preview.carried) {
        paint_ghost(level_picture, level_, *preview.carried, preview.tiles);
    } else if (editor.tool() == edit::Tool::entity && !preview.erases) {
        paint_entity_ghost(preview.tiles);
    }
    paint_preview(preview);
    paint_label(preview.label.empty() ? reading.label : preview.label);
}

void CanvasPainter::paint_blocks(Mosaic& mosaic, const Level& level, Rect area, Tile offset) {
    for (const Mosaic::Block block : mosaic.blocks(level, area, camera_.zoom, work_)) {
        const Tile corner = camera_.pixels_of(block.tiles.moved(offset)).corner();
        painter_.drawImage(corner.x, corner.y, view_of(*block.image, QImage::Format_RGBX8888));
    }
}

void CanvasPainter::paint_grid() {
    int step = 1;
    while (step * tile_points() < least_line_gap) step *= major_line_every;
    const auto color = [&](int line) {
        const int alpha = line % (step * major_line_every) == 0 ? 52 : 24;
        return work_.view.tiles ? QColor(255, 255, 255, alpha * 2 / 3) : QColor(70, 80, 100, alpha);
    };
    const int width = std::max(1, static_cast<int>(scale_));
    for (int x = view_.x - view_.x % step; x <= view_.right(); x += step) {
        painter_.fillRect(qRound(pixel({1.0 * x, 0}).x()), 0, width, camera_.frame.h, color(x));
    }
    for (int y = view_.y - view_.y % step; y <= view_.bottom(); y += step) {
        painter_.fillRect(0, qRound(pixel({0, 1.0 * y}).y()), camera_.frame.w, width, color(y));
    }
}

/// Zones and the vault show only on floor, so their own tools outline them.
void CanvasPainter::paint_boxes() {
    const auto outline = [&](Rect tiles, std::string_view name, QRgb color) {
        if (!tiles.overlaps(view_)) return;
        tint(tiles, color, 0, Qt::DashLine);
        tag(box(tiles).bottomLeft(), qt(name), Qt::white, color);
    };
    const edit::Tool tool = work_.editor.tool();
    const LevelDetails& details = level_.details();
    if (tool == edit::Tool::zone || tool == edit::Tool::vault) {
        for (const Zone& zone : details.zones) outline(zone.box, zone.theme, 0x2E8B57);
        if (details.vault) outline(details.vault->box, "vault", 0xB8860B);
    }
    if (tool != edit::Tool::terrain || tile_points() < least_labelled_tile) return;
    painter_.setPen(work_.view.tiles ? Qt::white : Qt::black);
    for (const TerrainPatch patch : level_.terrain().patches(view_)) {
        for (const Tile tile : patch.tiles) {
            painter_.drawText(box(Rect::at(tile)), Qt::AlignCenter, QString::number(patch.cost));
        }
    }
}

void CanvasPainter::paint_room_names() {
    std::set<RoomId> named;
    for (const FloorSpan& span :
         level_.layout().spans(view_.grown(-1).clipped(level_.layout().bounds()))) {
        if (!span.room || named.contains(*span.room)) continue;
        const RoomDetails& details = level_.room_details(*span.room);
        if (details.hallway && details.name.empty()) continue;
        const QString title = qt(room_title(level_, *span.room));
        const int inset = qRound(camera_.zoom / 10 + 2 * scale_);
        const QSizeF needed = tag_size(title) + QSizeF(inset, inset);
        const Size size{qCeil(needed.width() / camera_.zoom),
                        qCeil(needed.height() / camera_.zoom)};
        const std::optional<Tile> corner = bare_floor(level_, span.tiles, size);
        if (!corner) continue;
        const QRect room = box(Rect::at(*corner));
        named.insert(*span.room);
        const bool dark = work_.view.tiles;
        tag(room.topLeft() + QPoint(inset, inset), title, QColor(dark ? 0xF0F0F0 : 0x555B66),
            dark ? QColor(0, 0, 0, 110) : QColor(255, 255, 255, 200));
    }
}

void CanvasPainter::paint_wires() {
    painter_.setRenderHint(QPainter::Antialiasing);
    const std::optional<edit::Pick>& picked = work_.editor.picked();
    const int shown = work_.editor.level_index();
    for (const Tile tile : level_.tiles_with_contents(view_.grown(longest_wire))) {
        const Contents& contents = level_.contents_at(tile);
        const auto join = [&](Rect end, QRgb color) {
            if (!end.united(Rect::at(tile)).overlaps(view_)) return;
            painter_.setPen(pen(color, 1.5, Qt::DashLine));
            painter_.drawLine(middle(Rect::at(tile)), middle(end));
        };
        if (contents.button) {
            for (const Edge door : contents.button->opens) join(door.box(), 0x9466E0);
        }
        const bool of_interest =
            work_.editor.tool() == edit::Tool::link || (picked && picked->tile == tile);
        if (contents.link && of_interest && destination(*contents.link, shown).level == shown) {
            join(Rect::at(contents.link->to), 0x00A0B4);
        }
    }
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void CanvasPainter::paint_problems(std::span<const Place> problems) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(pen(QColor(0xE5, 0x7A, 0x1C, 200), 1.5, Qt::DotLine));
    painter_.setBrush(Qt::NoBrush);
    const double radius = std::max(camera_.zoom * 0.42, 5 * scale_);
    for (const Place place : problems) {
        if (place.level != work_.editor.level_index() || !view_.contains(place.tile)) continue;
        painter_.drawEllipse(middle(Rect::at(place.tile)), radius, radius);
    }
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

QPointF CanvasPainter::pixel(Point place) const {
    const Tile at = camera_.pixel_of(place);
    return QPoint(at.x, at.y);
}

QPointF CanvasPainter::middle(Rect tiles) const {
    return pixel({tiles.x + tiles.w / 2.0, tiles.y + tiles.h / 2.0});
}

QRect CanvasPainter::box(Rect tiles) const {
    return qt(camera_.pixels_of(tiles.clipped(view_.grown(16))));
}

QLineF CanvasPainter::line(Edge edge) const {
    const Tile end = edge.tile + edge.along();
    return {pixel({1.0 * edge.tile.x, 1.0 * edge.tile.y}), pixel({1.0 * end.x, 1.0 * end.y})};
}

QPen CanvasPainter::pen(const QColor& color, double points, Qt::PenStyle style) const {
    return {color, points * scale_, style, Qt::FlatCap, Qt::MiterJoin};
}

void CanvasPainter::tint(Rect tiles, QColor color, int alpha, Qt::PenStyle rim) {
    if (!tiles.overlaps(view_)) return;
    painter_.setPen(pen(color, 2, rim));
    color.setAlpha(alpha);
    painter_.setBrush(color);
    painter_.drawRect(box(tiles));
}

QSizeF CanvasPainter::tag_size(const QString& text) const {
    return painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSizeF(8, 3) * scale_;
}

void CanvasPainter::tag(QPointF corner, const QString& text, const QColor& ink,
                        const QColor& paper) {
    const QRectF plate(corner, tag_size(text));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(paper);
    painter_.drawRoundedRect(plate, 3 * scale_, 3 * scale_);
    painter_.setPen(ink);
    painter_.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

}  // namespace edgewise::editor
