// Paints what the user is doing: probes, the selection, and previews.
#include <QRegion>

#include "window/canvas_painter.hpp"
#include "window/convert.hpp"

namespace edgewise::editor {
namespace {

constexpr QRgb put_color = 0x2F7BD9;
constexpr QRgb erase_color = 0xD9412F;
constexpr QRgb choice_color = 0xF08C00;
constexpr QRgb reach_color = 0x1FA463;
constexpr QRgb sight_color = 0xF2B705;
constexpr double ghost_opacity = 0.75;

}  // namespace

void CanvasPainter::paint_probe(const Reading& reading) {
    const QColor color(work_.probe.options.kind == ProbeOptions::Kind::sight ? sight_color
                                                                             : reach_color);
    TileMask shown = level_.layout().floor_in(reading.tiles.frame().clipped(view_));
    shown.keep(reading.tiles);
    for (const Rect tiles : shown.rects()) tint(tiles, color, 80, Qt::NoPen);
    tint(reading.body, color.darker(130), 110);
    if (reading.path.empty()) return;

    const Size footprint = reading.body.size();
    QPolygonF route;
    for (const Tile tile : reading.path) route << middle(Rect::at(tile, footprint));
    tint(Rect::at(reading.path.back(), footprint), erase_color, 40);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(
        QPen(QColor(erase_color), 3 * scale_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(route);
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void CanvasPainter::paint_choice() {
    const edit::Editor& editor = work_.editor;
    tint(editor.selection(), choice_color, 30, Qt::DashLine);
    const std::optional<edit::Pick>& picked = editor.picked();
    if (!picked || editor.tool() == edit::Tool::probe) return;
    if (picked->edge) {
        const int grip = qRound(std::max(camera_.zoom * 0.2, 3 * scale_));
        const QLineF edge = line(*picked->edge);
        painter_.setPen(pen(choice_color, 2));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(QRectF(edge.p1(), edge.p2()).adjusted(-grip, -grip, grip, grip));
        return;
    }
    const std::optional<EntityId> id = level_.entities().at(picked->tile);
    tint(id ? level_.entities().find(*id)->footprint() : Rect::at(picked->tile), choice_color, 0);
}

void CanvasPainter::paint_ghost(Mosaic& mosaic, const Level& level, Rect from, Rect to) {
    const Tile offset = to.corner() - from.corner();
    const Rect shown = from.clipped(view_.moved(offset * -1));
    // Enough for the walls round the floor to show.
    const int rim = static_cast<int>(camera_.zoom / 8);
    QRegion region;
    if (tile_points() < 4) {
        region = box(to);
    } else {
        for (const Rect floor : level.layout().floor_in(shown).rects()) {
            region += box(floor.moved(offset)).adjusted(-rim, -rim, rim, rim);
        }
    }
    painter_.save();
    painter_.setClipRegion(region);
    painter_.setOpacity(ghost_opacity);
    paint_blocks(mosaic, level, shown.grown(1), offset);
    painter_.restore();
}

void CanvasPainter::paint_entity_ghost(Rect tiles) {
    Entity entity = work_.editor.brush.entity;
    entity.at = tiles.corner();
    if (tiles.empty() || !entity.resize(tiles.size())) return;
    const Camera near = Camera::showing(tiles, 16);
    DrawList list;
    list.reset(near.frame, transparent);
    list_entity(entity, work_.biome(), near,
                {.sheets = work_.sheets.sheets_of(level_).value_or(Sheets{})}, {}, list);
    Image image;
    if (!Rasteriser().draw(list, image)) return;
    painter_.setOpacity(ghost_opacity);
    painter_.drawImage(qt(camera_.pixels_of(tiles)), view_of(image));
    painter_.setOpacity(1);
}

void CanvasPainter::paint_preview(const edit::Preview& preview) {
    QColor color(preview.erases || preview.refused ? erase_color : put_color);
    const bool solid = work_.editor.busy() && !preview.carried && !work_.editor.pasting();
    if (work_.editor.tool() != edit::Tool::probe) tint(preview.tiles, color, solid ? 70 : 35);
    if (preview.line) {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(pen(color, 2, Qt::DashLine));
        painter_.drawLine(pixel(preview.line->front()), pixel(preview.line->back()));
        painter_.setRenderHint(QPainter::Antialiasing, false);
    }
    color.setAlpha(200);
    painter_.setPen(pen(color, std::max(3.0, tile_points() * 0.22)));
    for (const Edge edge : preview.edges) {
        if (edge.box().overlaps(view_)) painter_.drawLine(line(edge));
    }
}

void CanvasPainter::paint_label(std::string_view text) {
    if (text.empty() || !work_.editor.pointer()) return;
    const QString said = qt(text);
    const QSizeF needed = tag_size(said);
    const QPointF beside = pixel(*work_.editor.pointer()) + QPointF(14, 16) * scale_;
    const QPointF corner(std::max(0.0, std::min(beside.x(), camera_.frame.w - needed.width())),
                         std::max(0.0, std::min(beside.y(), camera_.frame.h - needed.height())));
    tag(corner, said, Qt::white, QColor(35, 38, 45, 225));
}

}  // namespace edgewise::editor
