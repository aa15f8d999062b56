#include "map/shapes/lines.hpp"

#include <cmath>

namespace edgewise::detail {
namespace {

/// Far less than can be seen, and far more than rounding leaves at the largest coordinates.
constexpr double no_distance = 1e-7;

Point nearest_on(Point from, Point to, Point target) {
    const Point way = to - from;
    const Point off = target - from;
    const double length_squared = way.x * way.x + way.y * way.y;
    if (length_squared == 0) return from;
    return from + way * std::clamp((off.x * way.x + off.y * way.y) / length_squared, 0.0, 1.0);
}

bool lies_between(Point before, Point point, Point after) {
    return distance_between(nearest_on(before, after, point), point) < no_distance;
}

}  // namespace

double distance_between(Point a, Point b) {
    const Point gap = a - b;
    return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

Point held_near(Point middle, double reach, Point point) {
    return {std::clamp(point.x, middle.x - reach, middle.x + reach),
            std::clamp(point.y, middle.y - reach, middle.y + reach)};
}

Polyline up_to_nearest(Polyline line, Point target) {
    std::size_t kept = 1;
    Point nearest = line.front();
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point point = nearest_on(line[i - 1], line[i], target);
        if (distance_between(point, target) < distance_between(nearest, target) - no_distance) {
            nearest = point;
            kept = i;
        }
    }
    line.resize(kept);
    line.push_back(nearest);
    return line;
}

std::optional<Point> meeting_with(const Polyline& line, Edge edge) {
    const auto beside = [&](Point point) {
        return edge.side == Side::top ? point.y - edge.tile.y : point.x - edge.tile.x;
    };
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double from = beside(line[i - 1]);
        const double to = beside(line[i]);
        if (from * to > 0 || std::abs(from - to) < no_distance) continue;
        Point met = line[i - 1] + (line[i] - line[i - 1]) * (from / (from - to));
        (edge.side == Side::top ? met.y : met.x) =
            edge.side == Side::top ? edge.tile.y : edge.tile.x;
        return met;
    }
    return std::nullopt;
}

Polyline crossings_of(const Polyline& line, const Polyline& other) {
    Polyline found;
    const auto cross = [](Point a, Point b) { return a.x * b.y - a.y * b.x; };
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point way = line[i] - line[i - 1];
        for (std::size_t j = 1; j < other.size(); ++j) {
            const Point others = other[j] - other[j - 1];
            if (std::abs(cross(way, others)) < no_distance) continue;
            const Point met = line[i - 1] + way * (cross(other[j - 1] - line[i - 1], others) /
                                                   cross(way, others));
            if (lies_between(line[i - 1], met, line[i]) &&
                lies_between(other[j - 1], met, other[j]))
                found.push_back(met);
        }
    }
    return found;
}

void drop_needless_points(Polyline& line, bool closed) {
    std::size_t kept = 0;
    for (const Point point : line) {
        while (kept > 1 && lies_between(line[kept - 2], line[kept - 1], point)) --kept;
        if (kept == 0 || distance_between(line[kept - 1], point) >= no_distance)
            line[kept++] = point;
    }
    line.resize(kept);
    if (!closed) return;
    while (line.size() > 3 && lies_between(line[line.size() - 2], line.back(), line.front()))
        line.pop_back();
    if (line.size() > 3 && lies_between(line.back(), line[0], line[1])) line.erase(line.begin());
}

}  // namespace edgewise::detail
