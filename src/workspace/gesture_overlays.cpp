// What the user is doing: the selection, and previews.
#include "workspace/frame_builder.hpp"

namespace edgewise::workspace {
namespace {

constexpr Color put_color = Color::rgb(0x2F7BD9);
constexpr Color erase_color = Color::rgb(0xD9412F);
constexpr Color selection_color = Color::rgb(0xF08C00);
constexpr double ghost_opacity = 0.75;

}  // namespace

void FrameBuilder::add_selection() {
    const edit::Editor& editor = work_.editor;
    tint(editor.selection(), selection_color, 30, Style::dashed);
    const std::optional<edit::Pick>& picked = editor.picked();
    if (!picked || editor.tool() == edit::Tool::probe) return;
    if (picked->edge) {
        const int grip = pixels(std::max(tile_points() * 0.2, 3.0));
        const Rect line = line_of(*picked->edge);
        const Rect frame{line.x - grip, line.y - grip, line.w + 2 * grip, line.h + 2 * grip};
        shapes_.emplace_back(BoxShape{frame, transparent, pen(selection_color, 2)});
        return;
    }
    const std::optional<EntityId> id = level_.entities().at(picked->tile);
    tint(id ? level_.entities().find(*id)->footprint() : Rect::at(picked->tile), selection_color,
         0);
}

void FrameBuilder::add_ghost(Mosaic& mosaic, const Level& level, Rect from, Rect to) {
    const Tile offset = to.corner() - from.corner();
    const Rect shown = from.clipped(view_.moved(offset * -1));
    PictureShape ghost = picture_of(mosaic, level, shown.grown(1), offset);
    ghost.opacity = ghost_opacity;
    std::vector<Rect>& clip = ghost.clip.emplace();
    if (tile_points() < 4) {
        clip.push_back(box(to));
    } else {
        // Enough for the walls round the floor to show.
        const int rim = static_cast<int>(camera_.zoom / 8);
        for (const Rect floor : level.layout().floor_in(shown).rects())
            clip.push_back(box(floor.moved(offset)).grown(rim));
    }
    shapes_.emplace_back(std::move(ghost));
}

void FrameBuilder::add_entity_ghost(Entity entity, Rect tiles) {
    entity.at = tiles.corner();
    if (tiles.empty() || !entity.resize(tiles.size())) return;
    const Camera near = Camera::showing(tiles.grown(1), 16);
    DrawList list;
    list.reset(near.frame, transparent);
    list_entity(entity, work_.biome(), near,
                {.sheets = work_.sheets.sheets_of(level_).value_or(Sheets{})}, {}, list);
    const auto image = std::make_shared<Image>();
    if (!Rasteriser().draw(list, *image)) return;
    PictureShape ghost{.opacity = ghost_opacity, .has_alpha = true};
    ghost.parts.emplace_back(camera_.pixels_of(tiles.grown(1)), image);
    shapes_.emplace_back(std::move(ghost));
}

void FrameBuilder::add_preview(const edit::Preview& preview) {
    const Color color = preview.erases || preview.refused ? erase_color : put_color;
    const bool solid = work_.editor.busy() && !preview.carried && !work_.editor.pasting();
    if (work_.editor.tool() != edit::Tool::probe) tint(preview.tiles, color, solid ? 70 : 35);
    add_free_preview(preview, color);
    if (preview.line) {
        shapes_.emplace_back(LineShape{{pixel(preview.line->front()), pixel(preview.line->back())},
                                       pen(color, 2, Style::dashed)});
    }
    const Stroke stroke = pen(color.with_alpha(200), std::max(3.0, tile_points() * 0.22));
    for (const Edge edge : preview.edges) {
        if (!edge.box().overlaps(view_)) continue;
        const Rect line = line_of(edge);
        const Point from{1.0 * line.x, 1.0 * line.y};
        const Point to{1.0 * line.right(), 1.0 * line.bottom()};
        shapes_.emplace_back(LineShape{.points = {from, to}, .stroke = stroke, .smooth = false});
    }
}

void FrameBuilder::add_pointer_label(const std::string& text) {
    if (text.empty() || !work_.editor.pointer()) return;
    const Size size = plate_size(text);
    const Tile beside = camera_.pixel_of(*work_.editor.pointer()) + Tile{pixels(14), pixels(16)};
    const Tile corner{std::max(0, std::min(beside.x, camera_.frame.w - size.w)),
                      std::max(0, std::min(beside.y, camera_.frame.h - size.h))};
    shapes_.emplace_back(TextShape{Rect::at(corner, size), text, white, Color::rgb(0x23262D, 225)});
}

}  // namespace edgewise::workspace
