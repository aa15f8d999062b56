// The tools for round and polygonal rooms.
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "edgewise/edit/operations.hpp"
#include "edit/stroke.hpp"

namespace edgewise::edit {
namespace {

/// For a preview, which needs no more than to look round.
std::vector<Point> line_round(const RoomShape& shape) {
    std::vector<Point> line = shape.corners;
    constexpr int steps = 96;
    for (int step = 0; shape.kind == RoomShape::Kind::round && step < steps; ++step) {
        const double angle = 2 * std::numbers::pi * step / steps;
        line.push_back(centre_of(shape.box) +
                       Point{std::cos(angle) * shape.box.w, std::sin(angle) * shape.box.h} * 0.5);
    }
    line.push_back(line.front());
    return line;
}

Intent shaped_room_intent(const Stroke& stroke, const RoomShape& shape, std::string label) {
    Intent intent =
        on_tiles(stroke, {}, "Add room", [shape, cuts = stroke.brush().cuts_in](Level& level) {
            return draw_shaped_room(level, shape, cuts).map([](RoomId) {});
        });
    intent.preview.outline = line_round(shape);
    intent.preview.label = std::move(label);
    Point sum;
    for (const Point point : intent.preview.outline) sum = sum + point;
    intent.pick = {tile_under(sum * (1.0 / static_cast<double>(intent.preview.outline.size())))};
    return intent;
}

}  // namespace

Point snapped(Point point, int steps) {
    return Point{std::round(point.x * steps), std::round(point.y * steps)} * (1.0 / steps) +
           Point{};
}

Intent round_intent(const Stroke& stroke) {
    if (stroke.erases) return floor_intent(stroke);
    const Rect box = stroke.box();
    if (box.w < 2 || box.h < 2) {
        Intent intent = refusal(box, "drag across the room, from corner to corner of its box");
        intent.preview.refused = false;
        return intent;
    }
    const bool octagon = stroke.brush().octagon;
    return shaped_room_intent(stroke, octagon ? RoomShape::octagon(box) : RoomShape::round(box),
                              fmt::format("{}, {}", measures_of(box),
                                          octagon          ? "octagon"
                                          : box.w == box.h ? "circle"
                                                           : "oval"));
}

Intent polygon_intent(const Stroke& stroke) {
    if (stroke.erases) return floor_intent(stroke);
    const int steps = std::max(stroke.brush().corners_a_tile, 1);
    std::vector<Point> corners = stroke.editor.corners();
    if (corners.empty() && stroke.dragged) corners.push_back(snapped(stroke.from, steps));
    const Point next = snapped(stroke.to, steps);
    const auto is_at = [&](Point corner) {
        constexpr double grip = 0.3;
        return corner == next || std::hypot(corner.x - stroke.to.x, corner.y - stroke.to.y) < grip;
    };
    const bool on_an_end = !corners.empty() && (is_at(corners.front()) || is_at(corners.back()));
    if (on_an_end && corners.size() >= 3) {
        const RoomShape shape = RoomShape::polygon(corners);
        Intent intent = shaped_room_intent(stroke, shape, "click to finish");
        intent.preview.refused = !shape.validate();
        if (intent.preview.refused) intent.preview.label = "its sides cross";
        return intent;
    }
    if (!on_an_end) corners.push_back(next);
    Intent intent{.corners = corners};
    if (corners.size() > 1) {
        const Point side = corners.back() - corners[corners.size() - 2];
        intent.preview.label = side.x == 0 || side.y == 0
                                   ? fmt::format("{}", std::abs(side.x + side.y))
                                   : fmt::format("{} × {}", std::abs(side.x), std::abs(side.y));
    }
    intent.preview.outline = std::move(corners);
    return intent;
}

}  // namespace edgewise::edit
