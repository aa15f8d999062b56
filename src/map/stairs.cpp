#include "edgewise/map/detail/stairs.hpp"

#include <algorithm>

#include "edgewise/map/scenery.hpp"

namespace edgewise::detail {

std::set<Tile> stairwells_in(const Level& level, const Knowledge& known, Rect area) {
    std::set<Tile> tiles;
    for (const Steps& steps : level.scenery().steps) {
        const Tile tile = steps.tiles.corner();
        if (!area.contains(tile) || known.contents_at(tile).link) continue;
        if (steps.down == Dir::none || tile == level.details().start ||
            std::ranges::count(level.details().exits(), tile) > 0) {
            tiles.insert(tile);
        }
    }
    return tiles;
}

bool leads_up(const Level& level, Tile tile, const std::optional<Link>& link,
              std::optional<int> level_index) {
    if (level_index && link && link->level) return *link->level < *level_index;
    return tile == level.details().start;
}

}  // namespace edgewise::detail
