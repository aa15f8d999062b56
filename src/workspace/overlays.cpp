// The level, and what helps to read it.
#include <cmath>
#include <set>

#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/detail/ground_kinds.hpp"
#include "edgewise/workspace/detail/panels.hpp"
#include "workspace/frame_builder.hpp"

namespace edgewise::workspace {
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
    // A shape's wall cuts across the tiles at its rim.
    const std::optional<RoomShape>& shape =
        level.room_details(*level.layout().room_at(row.corner())).shape;
    const int margin = shape && shape->kind != RoomShape::Kind::smooth ? 1 : 0;
    for (const Tile corner : Rect{row.x, row.y, std::min(row.w - size.w + 1, most_tries), 1}) {
        const Rect place = Rect::at(corner, size);
        const auto covers = [&](std::optional<Tile> tile) { return tile && place.contains(*tile); };
        if (!covers(details.start) && !covers(details.exit) && level.entities().in(place).empty() &&
            level.tiles_with_contents(place).empty() &&
            !obstacle_in(level.layout(), place.grown(margin))) {
            return corner;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Shape> Frames::next(Workspace& work, const MeasureText& measure) {
    return FrameBuilder(work, measure).build(level_picture_, clip_picture_);
}

std::vector<Shape> FrameBuilder::build(Mosaic& level_picture, Mosaic& clip_picture) && {
    const edit::Editor& editor = work_.editor;
    shapes_.emplace_back(BoxShape{Rect::at({}, camera_.frame),
                                  work_.view.tiles ? Color::rgb(0x0B0A10) : plan_paper});
    shapes_.emplace_back(picture_of(level_picture, level_, view_, {}));
    if (work_.view.grid) add_grid();

    const auto pointer =
        editor.pointer() ? std::optional{edit::tile_under(*editor.pointer())} : std::nullopt;
    const Reading& reading = work_.probe.read(level_, pointer, view_);
    add_probe(reading);
    add_ground_over_picture();
    add_zones_and_costs();
    if (work_.view.labels && tile_points() >= least_labelled_tile) add_room_names();
    if (tile_points() >= least_line_gap) add_wires();
    if (work_.view.tiles || editor.tool() == edit::Tool::lamp) add_lamps();
    if (work_.view.tiles && tile_points() >= least_labelled_tile) add_labels_over_art();
    add_problems();
    add_selection();

    const edit::Preview preview = editor.preview();
    if (editor.pasting() && pointer) {
        add_ghost(clip_picture, editor.pasting()->level, editor.pasting()->box(), preview.tiles);
    } else if (preview.carried) {
        add_ghost(level_picture, level_, *preview.carried, preview.tiles);
    } else if (editor.tool() == edit::Tool::entity && !preview.erases) {
        add_entity_ghost(editor.brush.entity, preview.tiles);
    } else if (preview.furniture && work_.view.tiles) {
        add_entity_ghost(*preview.furniture, preview.tiles);
    } else if (preview.furniture) {
        add_furniture_ghost(*preview.furniture);
    }
    add_preview(preview);
    add_pointer_label(preview.label.empty() ? reading.label : preview.label);
    return std::move(shapes_);
}

PictureShape FrameBuilder::picture_of(Mosaic& mosaic, const Level& level, Rect area, Tile offset) {
    PictureShape picture;
    for (const Mosaic::Block& block : mosaic.blocks(level, area, camera_.zoom, work_)) {
        const Tile corner = camera_.pixels_of(block.tiles.moved(offset)).corner();
        picture.parts.emplace_back(block.image->box().moved(corner), block.image);
    }
    return picture;
}

void FrameBuilder::add_grid() {
    int step = 1;
    while (step * tile_points() < least_line_gap) step *= major_line_every;
    const auto color = [&](int line) {
        const bool major = line % (step * major_line_every) == 0;
        if (work_.view.tiles) return white.with_alpha(major ? 34 : 16);
        return Color::rgb(0x465064, major ? 52 : 24);
    };
    const int width = std::max(1, static_cast<int>(scale_));
    for (int x = view_.x - view_.x % step; x <= view_.right(); x += step) {
        const int left = camera_.pixel_of({1.0 * x, 0}).x;
        shapes_.emplace_back(BoxShape{{left, 0, width, camera_.frame.h}, color(x)});
    }
    for (int y = view_.y - view_.y % step; y <= view_.bottom(); y += step) {
        const int top = camera_.pixel_of({0, 1.0 * y}).y;
        shapes_.emplace_back(BoxShape{{0, top, camera_.frame.w, width}, color(y)});
    }
}

/// Zones and the vault show only on floor, so their own tools outline them.
void FrameBuilder::add_zones_and_costs() {
    const auto outline = [&](Rect tiles, const std::string& name, Color color) {
        if (!tiles.overlaps(view_)) return;
        tint(tiles, color, 0, Style::dashed);
        const Tile foot{box(tiles).x, box(tiles).bottom() - 1};
        shapes_.emplace_back(TextShape{Rect::at(foot, plate_size(name)), name, white, color});
    };
    const edit::Tool tool = work_.editor.tool();
    const LevelDetails& details = level_.details();
    if (tool == edit::Tool::zone || tool == edit::Tool::vault) {
        for (const Zone& zone : details.zones) outline(zone.box, zone.theme, Color::rgb(0x2E8B57));
        if (details.vault) outline(details.vault->box, "vault", Color::rgb(0xB8860B));
    }
    if (tool != edit::Tool::terrain || tile_points() < least_labelled_tile) return;
    const Color ink = work_.view.tiles ? white : Color::rgb(0);
    for (const TerrainPatch patch : level_.terrain().patches(view_)) {
        for (const Tile tile : patch.tiles)
            shapes_.emplace_back(TextShape{box(Rect::at(tile)), std::to_string(patch.cost), ink});
    }
}

/// Tile art leaves ground to a level's own picture, so there the tool shows what it has painted.
void FrameBuilder::add_ground_over_picture() {
    const bool has_picture = level_.scenery().backdrop || !level_.art_layers().layers.empty();
    if (work_.editor.tool() != edit::Tool::ground || !work_.view.tiles || !work_.view.picture ||
        !has_picture)
        return;
    for (const GroundPatch& patch : level_.ground().patches(view_))
        tint(patch.tiles, detail::look_of_ground(patch.kind).color, 130);
}

void FrameBuilder::add_room_names() {
    const bool dark = work_.view.tiles;
    const Color ink = Color::rgb(dark ? 0xF0F0F0 : 0x555B66);
    const Color plate = dark ? Color::rgb(0, 110) : white.with_alpha(200);
    const int inset = pixels(tile_points() / 10 + 2);
    const auto tiles_for = [&](int length) {
        return static_cast<int>(std::ceil((length + inset) / camera_.zoom));
    };
    const std::vector<FloorSpan> spans =
        level_.layout().spans(view_.grown(-1).clipped(level_.layout().bounds()));
    std::set<RoomId> labelled;
    // A room that has no place for its whole title gets its number alone.
    for (const bool whole : {true, false}) {
        for (const FloorSpan& span : spans) {
            if (!span.room || labelled.contains(*span.room)) continue;
            const std::string number = work_.room_number(*span.room);
            if (number.empty() && level_.room_details(*span.room).name.empty()) continue;
            const std::string text = whole ? room_title(work_, *span.room) : number;
            const Size size = plate_size(text);
            const auto tile =
                bare_floor(level_, span.tiles, {tiles_for(size.w), tiles_for(size.h)});
            if (!tile || text.empty()) continue;
            labelled.insert(*span.room);
            const Tile corner = box(Rect::at(*tile)).corner() + Tile{inset, inset};
            shapes_.emplace_back(TextShape{Rect::at(corner, size), text, ink, plate});
        }
    }
}

void FrameBuilder::add_wires() {
    const std::optional<edit::Pick>& picked = work_.editor.picked();
    const int shown = work_.editor.level_index();
    for (const Tile tile : level_.tiles_with_contents(view_.grown(longest_wire))) {
        const Contents& contents = level_.contents_at(tile);
        const auto join = [&](Rect end, Color color) {
            if (!end.united(Rect::at(tile)).overlaps(view_)) return;
            shapes_.emplace_back(
                LineShape{{middle(Rect::at(tile)), middle(end)}, pen(color, 1.5, Style::dashed)});
        };
        if (contents.button) {
            for (const Edge door : contents.button->opens) join(door.box(), Color::rgb(0x9466E0));
        }
        const bool of_interest =
            work_.editor.tool() == edit::Tool::link || (picked && picked->tile == tile);
        if (contents.link && of_interest && destination(*contents.link, shown).level == shown) {
            join(Rect::at(contents.link->to), Color::rgb(0x00A0B4));
        }
    }
}

void FrameBuilder::add_problems() {
    const Stroke stroke = pen(Color::rgb(0xE57A1C, 200), 1.5, Style::dotted);
    const double radius = std::max(camera_.zoom * 0.42, 5 * scale_);
    for (const Place place : work_.problems) {
        if (place.level != work_.editor.level_index() || !view_.contains(place.tile)) continue;
        shapes_.emplace_back(RingShape{middle(Rect::at(place.tile)), radius, stroke});
    }
}

Point FrameBuilder::pixel(Point place) const {
    const Tile at = camera_.pixel_of(place);
    return {1.0 * at.x, 1.0 * at.y};
}

Point FrameBuilder::middle(Rect tiles) const {
    return pixel({tiles.x + tiles.w / 2.0, tiles.y + tiles.h / 2.0});
}

Rect FrameBuilder::line_of(Edge edge) const {
    const Rect tile = camera_.pixels_of(Rect::at(edge.tile));
    if (edge.side == Side::top) return {tile.x, tile.y, tile.w, 0};
    return {tile.x, tile.y, 0, tile.h};
}

Stroke FrameBuilder::pen(Color color, double points, Style style) const {
    return {style, color, points * scale_};
}

void FrameBuilder::tint(Rect tiles, Color color, std::uint8_t alpha, Style rim) {
    if (tiles.overlaps(view_))
        shapes_.emplace_back(BoxShape{box(tiles), color.with_alpha(alpha), pen(color, 2, rim)});
}

Size FrameBuilder::plate_size(std::string_view text) const {
    const Size letters = measure_(text);
    return {letters.w + pixels(8), letters.h + pixels(3)};
}

int FrameBuilder::pixels(double points) const {
    return static_cast<int>(std::lround(points * scale_));
}

}  // namespace edgewise::workspace
