// A large creature is walked through copies of the levels in which every door that the player can
// open is a way, and every other is a wall. A room that the player reaches and it does not is too
// narrow.
#include <set>

#include <fmt/core.h>

#include "check/findings.hpp"
#include "edgewise/nav/pathfinder.hpp"

namespace edgewise::checking {
namespace {

/// Only props, and locks that the player can never open, are in a large creature's way.
std::vector<Level> at_their_most_open(const Survey& survey, const Reachable& reached) {
    std::vector<Level> levels = survey.dungeon.levels;
    for (Level& level : levels) {
        for (const EntityId id : level.entities().ids()) {
            if (level.entities().find(id)->is_creature()) std::ignore = level.remove_entity(id);
        }
    }
    for (const Lock& lock : survey.locks) {
        if (lock.is_secrecy || reached.tokens.opens(lock)) continue;
        std::ignore = levels[lock.level].set_mark(lock.edge, MarkKind::wall);
    }
    return levels;
}

/// For each level, the tiles that the footprint can come to cover.
std::vector<TileMask> tiles_covered(const std::vector<Level>& levels, Place start, Size fit) {
    const MoveRules rules{.footprint = fit,
                          .moves = Moves::four,
                          .doors = DoorPolicy::all,
                          .use_terrain = false,
                          .avoid_entities = true};
    std::vector<TileMask> covered(levels.size());
    std::set<Place> links_taken;
    std::set<Place> landings{start};
    Pathfinder pathfinder;
    Reach reach;
    while (!landings.empty()) {
        const auto [index, from] = landings.extract(landings.begin()).value();
        const Level& level = levels[index];
        if (level.obstacle_to(Rect::at(from, fit)).value_or(Obstacle{}).entity) continue;
        pathfinder.reach(level, from, level.layout().floor_count(), reach, rules);
        covered[index].insert(reach.covered());
        for (const Reach::Stop& stop : reach.stops()) {
            const std::optional<Link>& link = level.contents_at(stop.tile).link;
            if (!link || !links_taken.insert({index, stop.tile}).second) continue;
            const Place end = destination(*link, index);
            if (end.level < std::ssize(levels)) landings.insert(end);
        }
        // What can be reached from these has just been reached.
        std::erase_if(landings, [&, here = index](Place landing) {
            return landing.level == here && reach.cost_to(landing.tile);
        });
    }
    return covered;
}

}  // namespace

void find_narrow_rooms(const Survey& survey, const Reachable& reached, Place start, Size fit,
                       std::vector<Problem>& problems) {
    const Dungeon& dungeon = survey.dungeon;
    const std::vector<Level> levels = at_their_most_open(survey, reached);
    const Level& first = levels[start.level];
    std::optional<Obstacle> obstacle =
        obstacle_in(first.layout(), Rect::at(start.tile, fit), DoorPolicy::all);
    for (const Tile tile : Rect::at(start.tile, fit)) {
        if (!obstacle) obstacle = first.obstacle_to(Rect::at(tile));
    }
    if (obstacle) {
        problems.push_back(
            {Problem::Kind::too_narrow,
             fmt::format("a {} creature cannot stand at the start, {}: there is {}", to_string(fit),
                         describe(dungeon, start), to_string(*obstacle)),
             start});
        return;
    }

    const std::vector<TileMask> covered = tiles_covered(levels, start, fit);
    for (int index = 0; dungeon.has_level(index); ++index) {
        const Layout& layout = levels[index].layout();
        const Rect vault = levels[index].details().vault.value_or(Vault{}).box;
        std::optional<detail::RoomNumbers> numbers;
        std::set<RoomId> entered;
        covered[index].for_each([&](Tile tile) { entered.insert(*layout.room_at(tile)); });
        layout.floor_in(layout.bounds()).for_each([&](Tile tile) {
            const std::optional<int> patch = survey.patch_at({index, tile});
            if (!patch || !reached.patches[*patch] || vault.contains(tile)) return;
            const RoomId room = *layout.room_at(tile);
            if (!entered.insert(room).second) return;
            if (!numbers) numbers.emplace(dungeon.levels[index]);
            problems.push_back({Problem::Kind::too_narrow,
                                fmt::format("a {} creature cannot get into {}", to_string(fit),
                                            describe_room(dungeon, *numbers, {index, tile})),
                                {index, tile}});
        });
    }
}

}  // namespace edgewise::checking
