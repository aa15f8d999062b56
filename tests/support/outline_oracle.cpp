#include "support/outline_oracle.hpp"

#include <cmath>

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/shapes.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

double turn_towards(Stretch stretch, Point point) {
    const Point way = stretch.second - stretch.first;
    const Point off = point - stretch.first;
    return way.x * off.y - way.y * off.x;
}

/// A star round the middle of a box, with corners on whole, half or eighth tiles.
RoomShape random_polygon(Rect box, Rng& rng) {
    for (;;) {
        const int count = rng.between(3, 9);
        const double grain = std::array{1, 2, 8}[rng.between(0, 2)];
        std::vector<Point> corners;
        for (int i = 0; i < count; ++i) {
            const double angle = 6.283 * (i + rng.between(0, 80) / 100.0) / count;
            const double reach = rng.between(25, 60) / 100.0;
            corners.push_back(
                {std::round((box.x + box.w * (0.5 + reach * std::cos(angle))) * grain) / grain,
                 std::round((box.y + box.h * (0.5 + reach * std::sin(angle))) * grain) / grain});
        }
        if (rng.between(0, 1) == 0) std::ranges::reverse(corners);
        if (RoomShape shape = RoomShape::polygon(corners); shape.validate()) return shape;
    }
}

void add_random_room(Level& level, Rng& rng) {
    const Rect box{rng.between(-10, 8), rng.between(-10, 8), rng.between(3, 11),
                   rng.between(3, 11)};
    const int kind = rng.between(0, 5);
    std::optional<RoomShape> shape;
    std::vector tiles{box};
    if (kind < 3) {
        shape = kind == 0   ? RoomShape::round(box)
                : kind == 1 ? RoomShape::octagon(box)
                            : random_polygon(box, rng);
        tiles = must(tiles_of_shape(*shape));
    } else if (kind < 5) {
        shape = RoomShape::smooth();
        tiles.clear();
        for (Tile at = box.centre(); std::ssize(tiles) < box.area();
             at = at + all_dirs[rng.between(0, 3)])
            tiles.push_back(Rect::at(at, {rng.between(1, 2), rng.between(1, 2)}));
    } else {
        (rng.between(0, 1) == 0 ? tiles[0].w : tiles[0].h) = rng.between(1, 3);
    }
    if (tiles.empty()) return;
    const RoomId id = level.next_ids().room;
    must(level.paint(id, tiles));
    must(set_room_shape(level, id, shape));
}

}  // namespace

std::vector<Stretch> stretches_of(const std::vector<Outline>& lines) {
    std::vector<Stretch> all;
    for (const auto& [points, closed] : lines) {
        for (std::size_t i = 1; i < points.size(); ++i) all.emplace_back(points[i - 1], points[i]);
        if (closed) all.emplace_back(points.back(), points.front());
    }
    return all;
}

double distance_to(const std::vector<Stretch>& stretches, Point point) {
    double least = 1e18;
    for (const auto& [from, to] : stretches) {
        const Point way = to - from;
        const double along = ((point.x - from.x) * way.x + (point.y - from.y) * way.y) /
                             (way.x * way.x + way.y * way.y);
        const Point gap = from + way * std::clamp(along, 0.0, 1.0) - point;
        least = std::min(least, gap.x * gap.x + gap.y * gap.y);
    }
    return std::sqrt(least);
}

int winding_round(const std::vector<Stretch>& loops, Point point) {
    int winding = 0;
    for (const Stretch& stretch : loops) {
        const bool downward = stretch.first.y <= point.y;
        if (downward == (stretch.second.y <= point.y)) continue;
        if (downward == (turn_towards(stretch, point) > 0)) winding += downward ? 1 : -1;
    }
    return winding;
}

bool cross(Stretch one, Stretch other) {
    return (turn_towards(one, other.first) > 0) != (turn_towards(one, other.second) > 0) &&
           (turn_towards(other, one.first) > 0) != (turn_towards(other, one.second) > 0);
}

Level random_shaped_level(std::uint64_t seed) {
    Rng rng(seed);
    Level level;
    while (level.layout().room_count() < 5) add_random_room(level, rng);
    for (int edit = 0; edit < 3; ++edit) {
        must(level.erase(Rect::at(rng.pick(level.layout().floor_tiles()))));
        must(level.paint(rng.pick(level.layout().rooms()).id,
                         rng.pick(level.layout().walls()).box()));
    }
    const std::vector<Mark> marks{Door{}, Door{.secret = true}, MarkKind::opening,
                                  MarkKind::opening, MarkKind::window};
    for (int mark = 0; mark < 12; ++mark)
        must(level.set_mark(rng.pick(level.layout().walls()), rng.pick(marks)));
    must(level.set_mark(Edge::of(rng.pick(level.layout().floor_tiles()), Dir::up), MarkKind::wall));
    return level;
}

}  // namespace edgewise
