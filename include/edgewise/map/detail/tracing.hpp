#pragma once

#include <functional>

#include "edgewise/map/detail/knowledge.hpp"
#include "edgewise/map/outlines.hpp"

namespace edgewise::detail {

/// What plans and exports ask of outlines() beyond its public options.
struct Tracing {
    /// Which walls to give, or which floor; all if empty. Leaving some out moves no others.
    std::function<bool(Edge)> takes_wall{};
    std::function<bool(Tile)> takes_floor{};
    /// For a tabletop: few segments to a curve, and none that runs through a tile's centre.
    bool for_play = false;
};

/// `known` says what is a wall, in place of `options.secrets`.
std::vector<Outline> trace_outlines(const Level& level, const Knowledge& known,
                                    const OutlineOptions& options, const Tracing& tracing = {});

/// The course of each edge by itself, from its left or top end, as a tabletop would have it. Empty
/// for one with no shape near, which runs along the grid. All the edges must border on `area`.
std::vector<std::vector<Point>> trace_edges(const Level& level, const Knowledge& known, Rect area,
                                            std::span<const Edge> edges);

/// The box round the floor, and round the tips of polygons that reach past it.
Rect outline_bounds(const Level& level);

/// Whether any room with a tile in the area has a shape.
bool has_shapes(const Level& level, Rect area);

}  // namespace edgewise::detail
