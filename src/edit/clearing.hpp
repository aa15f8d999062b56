#pragma once

#include "edgewise/edit/operations.hpp"

namespace edgewise::edit {

/// Calls `visit` on each element until one call fails.
template <class List, class Visit>
Status try_each(const List& list, Visit visit) {
    for (const auto& each : list) {
        if (Status ok = visit(each); !ok) return ok;
    }
    return {};
}

Status remove_entities(Level& level, Rect area);
/// Removes the entities, scenery, contents, start, exits and vault's gate that are in an area.
Status clear_things(Level& level, Rect area);

/// Points every button at `moved(each of its doors)`, and forgets those that come out as nothing.
Status redirect_wires(Level& level, const std::function<std::optional<Edge>(Edge)>& moved);
/// Makes buttons forget those of these edges that are doors no longer.
Status drop_loose_wires(Level& level, std::span<const Edge> were_doors);
std::vector<Edge> doors_among(const Layout& layout, std::span<const Edge> edges);

}  // namespace edgewise::edit
