#include "edgewise/map/shapes.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/rect_merger.hpp"
#include "map/shapes/interior.hpp"

namespace edgewise {
namespace {

Status check_polygon(const RoomShape& shape) {
    const auto count = std::ssize(shape.corners);
    if (count < 3 || count > RoomShape::max_corners) {
        return fail(count < 3 ? Error::Kind::invalid : Error::Kind::limit,
                    fmt::format("a polygon has from 3 to {} corners, not {}",
                                RoomShape::max_corners, count));
    }
    for (const Point corner : shape.corners) {
        if (Status ok = limits::check_point(corner); !ok) return ok;
    }
    const detail::Interior interior(shape);
    // A corner on the far rim of a level lies in the tile beyond it.
    const Rect box = interior.box();
    if (Status ok =
            limits::check_area({box.x, box.y, std::max(box.w - 1, 1), std::max(box.h - 1, 1)});
        !ok)
        return ok;
    const auto clash = interior.clashing_sides();
    if (!clash) return {};
    const Point one = shape.corners[clash->first];
    const Point other = shape.corners[clash->second];
    return fail(Error::Kind::invalid,
                fmt::format("a polygon's sides may not cross or touch, as those from ({},{}) and "
                            "({},{}) do",
                            one.x, one.y, other.x, other.y));
}

}  // namespace

RoomShape RoomShape::octagon(Rect box) {
    // A regular octagon loses 0.29 of its width at each end of a side.
    const int shorter = std::min(box.w, box.h);
    const std::int64_t whole_tiles = (std::int64_t{shorter} * 29 + 50) / 100;
    const double cut = shorter > 2 ? static_cast<double>(whole_tiles) : shorter / 4.0;
    const double left = box.x;
    const double top = box.y;
    const double right = left + box.w;
    const double bottom = top + box.h;
    return polygon({{left + cut, top},
                    {right - cut, top},
                    {right, top + cut},
                    {right, bottom - cut},
                    {right - cut, bottom},
                    {left + cut, bottom},
                    {left, bottom - cut},
                    {left, top + cut}});
}

Status RoomShape::validate() const {
    if ((kind != Kind::round && box != Rect{}) || (kind != Kind::polygon && !corners.empty())) {
        return fail(Error::Kind::invalid,
                    "only a round shape has a box, and only a polygon corners");
    }
    if (kind == Kind::polygon) return check_polygon(*this);
    if (kind == Kind::smooth) return {};
    if (box.empty())
        return fail(Error::Kind::invalid, "a round shape needs a box with tiles in it");
    return limits::check_area(box);
}

Result<std::vector<Rect>> tiles_of_shape(const RoomShape& shape) {
    if (Status ok = shape.validate(); !ok) return fail(ok.error());
    if (shape.kind == RoomShape::Kind::smooth) {
        return fail(Error::Kind::invalid,
                    "a smooth shape has no tiles of its own: add the room, and then set its shape");
    }
    const detail::Interior interior(shape);
    const Rect box = interior.box();
    detail::RectMerger joined;
    std::vector<Rect> lone;
    std::array rows{std::vector<Rect>{}, std::vector<Rect>{}, interior.row(box.y)};
    for (int y = box.y; y < box.bottom(); ++y) {
        rows = {std::move(rows[1]), std::move(rows[2]), interior.row(y + 1)};
        for (const Rect span : rows[1]) {
            const auto adjoins = [&](Rect other) {
                return other.x <= span.x && span.x < other.right();
            };
            if (span.w > 1 || std::ranges::any_of(rows[0], adjoins) ||
                std::ranges::any_of(rows[2], adjoins)) {
                joined.add(span.corner(), span.w);
            } else {
                lone.push_back(span);
            }
        }
    }
    std::vector<Rect> tiles = joined.finish();
    return tiles.empty() ? lone : tiles;
}

Result<RoomId> add_shaped_room(Level& level, RoomShape shape) {
    const Result<std::vector<Rect>> tiles = tiles_of_shape(shape);
    if (!tiles) return fail(tiles.error());
    if (tiles->empty()) return fail(Error::Kind::invalid, "that shape holds the centre of no tile");
    return level.add_room(*tiles).and_then([&](RoomId id) {
        return set_room_shape(level, id, std::move(shape)).map([id] { return id; });
    });
}

Status set_room_shape(Level& level, RoomId id, std::optional<RoomShape> shape) {
    RoomDetails details = level.room_details(id);
    details.shape = std::move(shape);
    return level.set_room_details(id, std::move(details));
}

}  // namespace edgewise
