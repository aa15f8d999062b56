#pragma once

#include "edgewise/grid/edge.hpp"
#include "edgewise/grid/limits.hpp"

namespace edgewise::detail {

/// Refuses an edge that no level comes near. An int may not even hold the tiles on its two sides.
inline Status check_in_range(Edge edge) {
    if (Rect::at({}).grown(2 * limits::coordinate).contains(edge.tile)) return {};
    return fail(Error::Kind::invalid,
                "the edge at " + to_string(edge.tile) + " has void on both sides");
}

}  // namespace edgewise::detail
