// Sight between two places, straight from the definition: no edge on the line blocks sight.
#include "edgewise/sight/sight.hpp"
#include "sight/segment.hpp"

namespace edgewise {

bool has_line_of_sight(const Layout& layout, Tile from, Tile to, Radius radius) {
    if (!layout.is_tile_valid(from) || !layout.is_tile_valid(to)) return false;
    const auto [dx, dy] = to - from;
    if (radius && (*radius < 0 || dx * dx + dy * dy > std::int64_t{*radius} * *radius))
        return false;
    return !sight::any_edge_touched(from, to, {},
                                    [&](Edge edge) { return layout.blocks_sight(edge); });
}

bool has_line_of_sight(const Layout& layout, Rect from, Rect to, Radius radius) {
    for (const Tile eye : from.clipped(layout.bounds())) {
        for (const Tile target : to.clipped(layout.bounds())) {
            if (has_line_of_sight(layout, eye, target, radius)) return true;
        }
    }
    return false;
}

}  // namespace edgewise
