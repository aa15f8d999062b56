#pragma once

#include "gen/graph/arrangement.hpp"

/// The parts from which arrange_in_rows() builds its hallways. A line is the list of its corners.
namespace edgewise::gen {

/// Hallways enter a strip side by side at `from`, and must leave it in the same order at `to`.
/// Each goes in as far as its track, along, and on; this gives those tracks, counted from 0. If the
/// strip is a ring, `round` is its length; then there may be no answer.
std::optional<std::vector<int>> tracks_for(std::span<const int> from, std::span<const int> to,
                                           int gauge, int round = 0);

/// A room, with hallways that lead from its doorways to the top and the bottom of a box round it.
struct Harness {
    struct Lead {
        Site site;
        std::vector<Tile> line;  ///< From the doorway out. It goes on straight from its last pose.
    };

    Rect box;
    std::vector<Lead> leads;  ///< Clockwise: those at the top, then those at the bottom.
};

Harness harness_of(const Shape& shape, int at_top, int at_bottom, int gauge);

}  // namespace edgewise::gen
