#include "edit/clearing.hpp"

#include <set>

#include "edgewise/map/detail/transform.hpp"

namespace edgewise::edit {

Status remove_entities(Level& level, Rect area) {
    return try_each(level.entities().in(area),
                    [&](EntityId id) { return level.remove_entity(id); });
}

Status clear_things(Level& level, Rect area) {
    if (Status ok = remove_entities(level, area); !ok) return ok;
    if (Status ok = edgewise::detail::remove_scenery(level, area); !ok) return ok;
    const auto empty = [&](Tile tile) { return level.set_contents(tile, {}); };
    if (Status ok = try_each(level.tiles_with_contents(area), empty); !ok) return ok;
    return change_details(level, [&](LevelDetails& details) {
        if (details.vault && area.contains(details.vault->gate)) details.vault.reset();
        edgewise::detail::keep_ends(details, [&](Tile end) { return !area.contains(end); });
    });
}

Status redirect_wires(Level& level, const std::function<std::optional<Edge>(Edge)>& moved) {
    std::vector<Tile> buttons;
    for (const auto& [tile, contents] : level.contents()) {
        if (contents.button) buttons.push_back(tile);
    }
    return try_each(buttons, [&](Tile tile) {
        return change_contents(level, tile, [&](Contents& contents) {
            std::vector<Edge> doors;
            for (const Edge door : contents.button->opens) {
                if (const std::optional<Edge> now = moved(door)) doors.push_back(*now);
            }
            contents.button->opens = std::move(doors);
        });
    });
}

Status drop_loose_wires(Level& level, std::span<const Edge> were_doors) {
    std::set<Edge> gone;
    for (const Edge edge : were_doors) {
        if (level.layout().door_at(edge) == nullptr) gone.insert(edge);
    }
    if (gone.empty()) return {};
    return redirect_wires(
        level, [&](Edge door) { return gone.contains(door) ? std::nullopt : std::optional{door}; });
}

std::vector<Edge> doors_among(const Layout& layout, std::span<const Edge> edges) {
    std::vector<Edge> doors;
    std::ranges::copy_if(edges, std::back_inserter(doors),
                         [&](Edge edge) { return layout.door_at(edge) != nullptr; });
    return doors;
}

}  // namespace edgewise::edit
