// Lamps and labels, and the previews of the tools that work off the grid.
#include "edgewise/plan/detail/back_end.hpp"
#include "workspace/frame_builder.hpp"

namespace edgewise::workspace {

/// Plans draw lamps and labels, and tile art does not.
void FrameBuilder::add_lamps() {
    const double radius = std::clamp(camera_.zoom * 0.09, 2 * scale_, 5 * scale_);
    for (const Light& lamp : level_.scenery().lights) {
        if (!view_.contains(edit::tile_under(lamp.at))) continue;
        const Point at = pixel(lamp.at);
        const Color flame = lamp.darkness ? Color::rgb(0x30204A) : lamp.color.with_alpha(255);
        shapes_.emplace_back(
            RingShape{at, 2 * radius, {Style::solid, flame.with_alpha(90), 2 * radius}});
        shapes_.emplace_back(RingShape{at, radius * 0.7, {Style::solid, flame, radius * 1.4}});
        shapes_.emplace_back(RingShape{at, radius * 1.4, pen(Color::rgb(0x4A3A20), 1)});
    }
}

void FrameBuilder::add_labels_over_art() {
    for (const MapLabel& label : level_.scenery().labels) {
        if (!view_.grown(8).contains(edit::tile_under(label.at))) continue;
        const Size size = plate_size(label.text);
        const Tile corner = camera_.pixel_of(label.at) - Tile{size.w / 2, size.h / 2};
        shapes_.emplace_back(
            TextShape{Rect::at(corner, size), label.text, white, Color::rgb(0, 150)});
    }
}

void FrameBuilder::add_free_preview(const edit::Preview& preview, Color color) {
    if (preview.outline.empty()) return;
    LineShape line{{}, pen(color, 2.5, Style::rounded)};
    for (const Point point : preview.outline) line.points.push_back(work_.viewport.pixel_of(point));
    if (work_.editor.tool() != edit::Tool::round) {
        for (const Point corner : line.points)
            shapes_.emplace_back(RingShape{corner, 3.5 * scale_, pen(color, 2)});
    }
    // A ring far larger than the view is slow to dash, and would not show.
    if (preview.reach > 0 && preview.reach < view_.w + view_.h)
        shapes_.emplace_back(
            RingShape{line.points[0], preview.reach * camera_.zoom, pen(color, 1, Style::dashed)});
    if (line.points.size() > 1) shapes_.emplace_back(std::move(line));
}

/// The piece alone, as the plan would draw it.
void FrameBuilder::add_furniture_ghost(const Entity& piece) {
    constexpr double largest = 2048;  // Pixels a side.
    const Rect tiles = piece.footprint().grown(2);
    if (camera_.zoom < 4 || camera_.zoom * std::max(tiles.w, tiles.h) > largest) return;
    Level alone;
    if (!alone.add_room(tiles.grown(2)) || !alone.add_entity(piece)) return;
    PlanOptions options{
        .cell = static_cast<int>(camera_.zoom), .view = tiles, .edges = false, .overlay = true};
    options.style = work_.view.style;
    options.style.grid = PlanStyle::Grid::none;
    Result<Image> image = plan::draw_image(alone, options, work_.host.back_end);
    if (!image) return;
    PictureShape ghost{.opacity = 0.8, .has_alpha = true};
    ghost.parts.emplace_back(camera_.pixels_of(tiles), std::make_shared<Image>(std::move(*image)));
    shapes_.emplace_back(std::move(ghost));
}

}  // namespace edgewise::workspace
