// A shot at a tile is five lines from the attacker's centre. The one to the tile's centre must miss
// all that stops shots, and those to its four corners must miss all that blocks sight.
#include "edgewise/sight/cover.hpp"

#include "edgewise/sight/sight.hpp"
#include "sight/segment.hpp"

namespace edgewise {
namespace {

/// A low wall, a window or shut bars.
bool stops_shots(const Layout& layout, Edge edge) {
    const Mark* mark = layout.mark_at(edge);
    if (mark == nullptr) return false;
    return mark->is_barrier() || (mark->is_door() && !mark->door.yields_to(DoorPolicy::as_is));
}

bool has_clear_shot(const Layout& layout, Tile from, Tile to) {
    if (!has_line_of_sight(layout, from, to)) return false;
    const auto shelters = [&](Edge edge) {
        const bool leans_over = edge.box().contains(from) && !edge.box().contains(to);
        return !leans_over && stops_shots(layout, edge);
    };
    if (sight::any_edge_touched(from, to, {}, shelters)) return false;
    // The corners are drawn in a little, or the walls of a corridor would hide them.
    const auto hides = [&](Edge edge) { return layout.blocks_sight(edge); };
    return std::ranges::none_of(
        std::array<Tile, 4>{{{-3, -3}, {3, -3}, {-3, 3}, {3, 3}}},
        [&](Tile corner) { return sight::any_edge_touched(from, to, corner, hides); });
}

bool has_clear_shots(const Layout& layout, Tile from, Rect target) {
    for (const Tile to : target) {
        if (!has_clear_shot(layout, from, to)) return false;
    }
    return true;
}

}  // namespace

std::string_view to_string(Cover cover) {
    return std::array{"none", "half", "full"}[static_cast<std::size_t>(cover)];
}

Cover cover(const Layout& layout, Rect attacker, Rect target) {
    if (!has_line_of_sight(layout, attacker, target)) return Cover::full;
    for (const Tile from : attacker.clipped(layout.bounds())) {
        if (has_clear_shots(layout, from, target.clipped(layout.bounds()))) return Cover::none;
    }
    return Cover::half;
}

}  // namespace edgewise
