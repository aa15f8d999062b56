// Chooses a start and an exit for maps that name none.
#include <algorithm>
#include <deque>

#include "game/rules.hpp"

namespace edgewise::game {
namespace {

/// Visits tiles in order of walking distance, until `visit` returns false.
template <class Visit>
void spread(const Layout& layout, Tile from, DoorPolicy doors, TileMask& reached, Visit visit) {
    reached.insert(from);
    for (std::deque<Tile> open{from}; !open.empty(); open.pop_front()) {
        const Tile tile = open.front();
        if (!visit(tile)) return;
        for (const Dir dir : all_dirs) {
            if (!layout.is_passable(tile, dir, doors) || reached.contains(tile + dir)) continue;
            reached.insert(tile + dir);
            open.push_back(tile + dir);
        }
    }
}

bool is_plain(const Level& level, Tile tile) {
    return !level.entities().has(tile) && !level.contents_at(tile).link;
}

Tile farthest_from(const Level& level, Tile from, DoorPolicy doors) {
    TileMask reached;
    reached.reset(level.layout().bounds());
    Tile last = from;
    spread(level.layout(), from, doors, reached, [&](Tile tile) {
        if (is_plain(level, tile)) last = tile;
        return true;
    });
    return last;
}

/// A tile of the connected part with the most doors, else the most floor. On a battle map the
/// largest part is often the blank margin round the building.
Tile heart_of(const Layout& layout) {
    TileMask reached;
    reached.reset(layout.bounds());
    std::pair<int, int> best{-1, 0};
    Tile heart;
    layout.floor_in(layout.bounds()).for_each([&](Tile first) {
        if (reached.contains(first)) return;
        std::pair<int, int> doors_and_tiles;
        spread(layout, first, DoorPolicy::unlocked, reached, [&](Tile tile) {
            for (const Dir dir : all_dirs) {
                doors_and_tiles.first += int{layout.door_at(Edge::of(tile, dir)) != nullptr};
            }
            ++doors_and_tiles.second;
            return true;
        });
        if (doors_and_tiles > best) heart = first;
        best = std::max(best, doors_and_tiles);
    });
    return heart;
}

Tile start_for(const Level& level) {
    const LevelDetails& details = level.details();
    if (details.start) return *details.start;
    const std::vector<Tile> exits = details.exits();
    if (!exits.empty()) return farthest_from(level, exits.front(), DoorPolicy::all);
    // Not through locks, or the party would often start in a cell.
    return farthest_from(level, heart_of(level.layout()), DoorPolicy::unlocked);
}

bool leads_elsewhere(const Level& level, int level_index) {
    return std::ranges::any_of(level.contents(), [level_index](const auto& entry) {
        return entry.second.link &&
               destination(*entry.second.link, level_index).level > level_index;
    });
}

}  // namespace

std::optional<Tile> free_tile_near(const Level& level, Tile tile) {
    std::optional<Tile> found;
    TileMask reached;
    spread(level.layout(), tile, DoorPolicy::as_is, reached, [&](Tile next) {
        if (!level.obstacle_to(Rect::at(next))) found = next;
        return !found;
    });
    return found;
}

Result<Place> settle_start_and_exit(Dungeon& dungeon) {
    std::optional<Place> start;
    for (int level_index = 0; dungeon.has_level(level_index) && !start; ++level_index) {
        if (const auto named = dungeon.levels[level_index].details().start)
            start = {level_index, *named};
    }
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
        surely(level.set_details(std::move(details)));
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
