// Walks a line through the grid in whole numbers. At each tile it asks which comes first, the next
// column line or the next row line, and crosses that edge. Where both come at once, the line passes
// through a corner, and touches all four edges that meet there.
#pragma once

#include <cstdlib>

#include "edgewise/grid/edge.hpp"

namespace edgewise::sight {

/// Two footprints with up to this many pairs of tiles are quickest tried one pair at a time.
inline constexpr int few_pairs = 256;

/// Whether `stops(Edge)` holds for an edge that a segment touches, nearest first. The segment runs
/// from the centre of `from` to a point of `to` that lies `eighths` (-3 to 3) from its centre.
template <class Stops>
bool any_edge_touched(Tile from, Tile to, Tile eighths, Stops stops) {
    const Tile delta = (to - from) * 8 + eighths;
    const Dir across = delta.x < 0 ? Dir::left : Dir::right;
    const Dir along = delta.y < 0 ? Dir::up : Dir::down;
    const int dx = std::abs(delta.x);
    const int dy = std::abs(delta.y);
    // Negative when the next column line comes before the next row line; zero at a corner.
    int lead = dy - dx;
    for (Tile tile = from; tile != to;) {
        const bool changes_column = lead <= 0;
        const bool changes_row = lead >= 0;
        if (changes_column && stops(Edge::of(tile, across))) return true;
        if (changes_row && stops(Edge::of(tile, along))) return true;
        if (lead == 0 &&
            (stops(Edge::of(tile + across, along)) || stops(Edge::of(tile + along, across)))) {
            return true;
        }
        if (changes_column) tile = tile + across;
        if (changes_row) tile = tile + along;
        lead += (changes_column ? 2 * dy : 0) - (changes_row ? 2 * dx : 0);
    }
    return false;
}

}  // namespace edgewise::sight
