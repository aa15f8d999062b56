// Chooses a start and an exit for maps that name none.
#include <algorithm>

#include "edgewise/map/detail/regions.hpp"
#include "game/rules.hpp"

namespace edgewise::game {
namespace {

using edgewise::detail::walk_from;

bool is_plain(const Level& level, Tile tile) {
    return !level.entities().has(tile) && !level.contents_at(tile).link;
}

Tile farthest_from(const Level& level, Tile from, DoorPolicy doors) {
    Tile last = from;
    walk_from(level.layout(), from, doors, [&](Tile tile) {
        if (is_plain(level, tile)) last = tile;
        return true;
    });
    return last;
}

Tile start_for(const Level& level) {
    const LevelDetails& details = level.details();
    if (details.start) return *details.start;
    const std::vector<Tile> exits = details.exits();
    if (!exits.empty()) return farthest_from(level, exits.front(), DoorPolicy::all);
    // Not through locks, or the party would often start in a cell.
    return farthest_from(level, edgewise::detail::main_part(level.layout()), DoorPolicy::unlocked);
}

bool leads_elsewhere(const Level& level, int level_index) {
    return std::ranges::any_of(level.contents(), [level_index](const auto& entry) {
        return entry.second.link &&
               destination(*entry.second.link, level_index).level > level_index;
    });
}

}  // namespace

std::optional<Tile> free_tile_near(const Level& level, Tile tile) {
    if (!level.obstacle_to(Rect::at(tile))) return tile;
    std::optional<Tile> found;
    walk_from(level.layout(), tile, DoorPolicy::as_is, [&](Tile next) {
        if (!level.obstacle_to(Rect::at(next))) found = next;
        return !found;
    });
    return found;
}

Result<Place> settle_start_and_exit(Dungeon& dungeon) {
    std::optional<Place> start = edgewise::detail::named_start(dungeon);
    for (int level_index = 0; dungeon.has_level(level_index); ++level_index) {
        Level& level = dungeon.levels[level_index];
        if (level.layout().floor_count() == 0) continue;
        LevelDetails details = level.details();
        details.start = start_for(level);
        if (details.exits().empty() && !leads_elsewhere(level, level_index)) {
            // Any door can be broken, so all of them count as ways.
            details.exit = farthest_from(level, *details.start, DoorPolicy::all);
        }
        if (!start) start = {level_index, *details.start};
        assert_ok(level.set_details(std::move(details)));
    }
    if (!start) return fail(Error::Kind::invalid, "the dungeon has no floor to stand on");
    const std::optional<Tile> free = free_tile_near(dungeon.levels[start->level], start->tile);
    if (!free) {
        return fail(Error::Kind::blocked,
                    fmt::format("there is no space for the party at the start, {}",
                                to_string(start->tile)));
    }
    return Place{start->level, *free};
}

}  // namespace edgewise::game
