#include "formats/level_editors/tiled/shapes.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "edgewise/grid/tile_mask.hpp"

namespace edgewise::formats::tiled {
namespace {

int nearest(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

bool near_grid_line(double value) {
    return std::abs(value - nearest(value)) <= 0.25;
}

/// Where the outline crosses a horizontal line, from left to right.
std::vector<double> crossings(std::span<const Point> polygon, double y) {
    std::vector<double> xs;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        if ((a.y < y) != (b.y < y)) xs.push_back(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y));
    }
    std::ranges::sort(xs);
    return xs;
}

/// The line down the middle of a thin box; nothing for any other shape.
std::vector<Point> spine_of(const Object& object) {
    if (object.shape != Shape::rectangle) return {};
    const auto [from, to] = corners_of(object.outline);
    const Point size{to.x - from.x, to.y - from.y};
    const Point middle{std::midpoint(from.x, to.x), std::midpoint(from.y, to.y)};
    if (size.y <= 0.5 && size.x > size.y && near_grid_line(middle.y)) {
        return {{from.x, middle.y}, {to.x, middle.y}};
    }
    if (size.x <= 0.5 && size.y > size.x && near_grid_line(middle.x)) {
        return {{middle.x, from.y}, {middle.x, to.y}};
    }
    return {};
}

std::vector<Point> path_of(const Object& object) {
    std::vector<Point> path = spine_of(object);
    if (!path.empty()) return path;
    path = object.outline;
    if (object.shape != Shape::polyline) path.push_back(object.outline.front());
    return path;
}

/// From one corner of the grid to another, always by the step that stays nearer the line.
void trace(Tile from, Tile to, std::vector<Edge>& edges) {
    const Tile span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Tile sign{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (Tile done; done != span;) {
        const bool across =
            std::int64_t{2 * done.x + 1} * span.y < std::int64_t{2 * done.y + 1} * span.x;
        const Tile next = from + (across ? Tile{sign.x, 0} : Tile{0, sign.y});
        edges.push_back({std::min(from, next), across ? Side::top : Side::left});
        ++(across ? done.x : done.y);
        from = next;
    }
}

}  // namespace

Point tidy(Point point) {
    // Adding zero turns -0 into 0.
    return {std::round(point.x * 1e6) / 1e6 + 0.0, std::round(point.y * 1e6) / 1e6 + 0.0};
}

std::pair<Point, Point> corners_of(std::span<const Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

bool encloses(std::span<const Point> polygon, Point point) {
    const std::vector<double> xs = crossings(polygon, point.y);
    for (std::size_t i = 0; i + 1 < xs.size(); i += 2) {
        if (xs[i] <= point.x && point.x <= xs[i + 1]) return true;
    }
    return false;
}

Tile tile_under(const Object& object) {
    const auto [from, to] = corners_of(object.outline);
    return {nearest(std::midpoint(from.x, to.x) - 0.5), nearest(std::midpoint(from.y, to.y) - 0.5)};
}

Rect tiles_under(const Object& object) {
    const auto [from, to] = corners_of(object.outline);
    const Size size{std::max(1, nearest(to.x - from.x)), std::max(1, nearest(to.y - from.y))};
    return Rect::at({nearest((from.x + to.x - size.w) / 2), nearest((from.y + to.y - size.h) / 2)},
                    size);
}

std::vector<Rect> tiles_inside(const Object& object) {
    std::vector<Rect> rects;
    const auto [from, to] = corners_of(object.outline);
    for (int y = nearest(from.y); y < nearest(to.y); ++y) {
        const std::vector<double> xs = crossings(object.outline, y + 0.5);
        for (std::size_t i = 0; i + 1 < xs.size(); i += 2) {
            const Rect row{nearest(xs[i]), y, nearest(xs[i + 1]) - nearest(xs[i]), 1};
            if (row.empty()) continue;
            if (!rects.empty() &&
                row == Rect{rects.back().x, rects.back().bottom(), rects.back().w, 1}) {
                ++rects.back().h;
            } else {
                rects.push_back(row);
            }
        }
    }
    return rects;
}

std::vector<Point> outline_of(std::span<const Rect> areas) {
    TileMask tiles;
    tiles.insert(areas);
    // Clockwise from the top left corner of the first tile, with the tiles on the right hand.
    const Tile first = std::ranges::min(areas, {}, &Rect::corner).corner();
    constexpr std::array<Tile, 4> ahead_right{{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}};  // By Dir.
    const auto has_floor = [&](Tile corner, Dir dir) {
        return tiles.contains(corner + ahead_right[static_cast<int>(dir)]);
    };
    Object polygon;
    polygon.outline = {corner_of(first)};
    Dir dir = Dir::right;
    for (Tile at = first + dir; at != first; at = at + dir) {
        const Dir left = opposite(clockwise(dir));
        const Dir next = !has_floor(at, dir) ? clockwise(dir) : has_floor(at, left) ? left : dir;
        if (std::exchange(dir, next) != next) polygon.outline.push_back(corner_of(at));
    }
    TileMask covered;
    covered.insert(tiles_inside(polygon));
    return covered == tiles ? polygon.outline : std::vector<Point>{};
}

bool is_line(const Object& object) {
    return object.shape == Shape::polyline || !spine_of(object).empty();
}

std::vector<Edge> edges_along(const Object& object) {
    const std::vector<Point> path = path_of(object);
    const auto corner = [](Point point) { return Tile{nearest(point.x), nearest(point.y)}; };
    std::vector<Edge> edges;
    for (std::size_t i = 1; i < path.size(); ++i)
        trace(corner(path[i - 1]), corner(path[i]), edges);
    if (!edges.empty() || !is_line(object)) return edges;
    // Both ends of a short line round to one corner.
    const auto [from, to] = corners_of(path);
    const Tile middle = tile_under(object);
    if (to.x - from.x > to.y - from.y) return {{{middle.x, nearest(path[0].y)}, Side::top}};
    return {{{nearest(path[0].x), middle.y}, Side::left}};
}

bool is_on_grid(const Object& object) {
    const std::vector<Point> path = path_of(object);
    const auto strays = [](Point a, Point b) {
        const auto same_line = [](double one, double other) {
            return near_grid_line(one) && near_grid_line(other) && nearest(one) == nearest(other);
        };
        return !same_line(a.x, b.x) && !same_line(a.y, b.y);
    };
    return std::ranges::adjacent_find(path, strays) == path.end();
}

std::vector<Edge> edges_across(Rect doorway, const std::function<bool(Tile)>& is_open) {
    const auto rim = [&](Dir side) {
        const Tile step = offset(side);
        return doorway.clipped(doorway.moved({step.x * (doorway.w - 1), step.y * (doorway.h - 1)}));
    };
    const auto leads = [&](Dir side) {
        for (const Tile tile : rim(side)) {
            if (is_open(tile + side)) return 1;
        }
        return 0;
    };
    const int lead = leads(Dir::up) + leads(Dir::down) - leads(Dir::left) - leads(Dir::right);
    Dir side = (lead == 0 ? doorway.w >= doorway.h : lead > 0) ? Dir::up : Dir::left;
    if (leads(side) == 0) side = opposite(side);
    std::vector<Edge> edges;
    for (const Tile tile : rim(side)) edges.push_back(Edge::of(tile, side));
    return edges;
}

}  // namespace edgewise::formats::tiled
