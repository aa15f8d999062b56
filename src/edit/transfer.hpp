#pragma once

#include "edgewise/edit/clip.hpp"

namespace edgewise::edit {

/// Writes an area of one level into another, over what is there. Copying, pasting, moving and
/// turning are all made of this.
struct Transfer {
    const Level& from;
    Level& to;
    Placement placement;
    bool new_ids = false;
    /// Leaves links and wires as they are, for the caller to redirect. Otherwise those that stay
    /// within the area follow it, and the rest are dropped.
    bool raw_references = false;
    int from_index = 0;  ///< The number that `from` has in its own links.

    Status run() const;

    /// Whether an edge has floor of the area beside it, and so goes with it.
    bool takes(Edge edge) const;
};

}  // namespace edgewise::edit
