// From the pointer to tiles and edges.
#include <cmath>

#include "edgewise/edit/tools.hpp"
#include "edgewise/grid/limits.hpp"

namespace edgewise::edit {
namespace {

/// Anything past the limit is as good as just past it, where edits are refused.
int whole_part(double value) {
    constexpr double most = limits::coordinate + 2;
    return std::isnan(value) ? 0 : static_cast<int>(std::floor(std::clamp(value, -most, most)));
}

}  // namespace

Tile tile_under(Point point) {
    return {whole_part(point.x), whole_part(point.y)};
}

std::optional<Edge> edge_near(const Layout& layout, Point point, double reach) {
    const Tile tile = tile_under(point);
    const double x = point.x - tile.x;
    const double y = point.y - tile.y;
    std::optional<Edge> nearest;
    for (const auto& [dir, distance] : {std::pair{Dir::up, y}, std::pair{Dir::right, 1 - x},
                                        std::pair{Dir::down, 1 - y}, std::pair{Dir::left, x}}) {
        const Edge edge = Edge::of(tile, dir);
        if (distance > reach || !layout.any_floor(edge.box())) continue;
        nearest = edge;
        reach = distance;
    }
    return nearest;
}

std::vector<Edge> run_between(const Layout& layout, Point from, Point to) {
    const bool sideways = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
    const int line = whole_part((sideways ? from.y : from.x) + 0.5);
    const double low = sideways ? std::min(from.x, to.x) : std::min(from.y, to.y);
    const double high = sideways ? std::max(from.x, to.x) : std::max(from.y, to.y);
    // People drag from corner to corner as well as from edge to edge, and overshoot a little.
    constexpr double overshoot = 0.2;
    const Rect bounds = layout.bounds();
    const int first = std::max(whole_part(low + overshoot), sideways ? bounds.x : bounds.y);
    const int last =
        std::min(whole_part(high - overshoot), sideways ? bounds.right() : bounds.bottom());

    std::vector<Edge> run;
    for (int along = first; along <= last; ++along) {
        const Edge edge =
            sideways ? Edge{{along, line}, Side::top} : Edge{{line, along}, Side::left};
        if (layout.any_floor(edge.box())) run.push_back(edge);
    }
    return run;
}

}  // namespace edgewise::edit
