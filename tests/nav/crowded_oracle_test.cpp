// Many links and many factions, which each take a road of their own, against plain Dijkstra.
#include <set>

#include "edgewise/nav/pathfinder.hpp"
#include "support/oracles.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

/// Two random levels with pits within and between them.
struct LinkedMaps {
    std::array<RandomMap, 2> maps;
    Dungeon dungeon;
    std::map<Place, Place> links;

    /// Only the second level may have terrain, so that a route can mix both kinds of price.
    LinkedMaps(int seed, int pits)
        : maps{RandomMap(seed,
                         {.size = {9, 8}, .mark_percent = 8 + seed % 4 * 10, .entities = true}),
               RandomMap(seed + 999, {.size = {8, 8}, .mark_percent = 15, .terrain = true})},
          dungeon{{maps[0].level, maps[1].level}} {
        for (int i = 0; i < pits; ++i) {
            const std::array ends{any_place(), any_place()};
            if (connect(dungeon, LinkKind::pit, ends[0], ends[1])) links[ends[0]] = ends[1];
        }
    }

    Place any_place() {
        const int level = maps[0].rng.below(2);
        return {level, maps[level].any_floor()};
    }

    /// The same with an island of so many links that no search would try them one by one.
    Dungeon with_idle_links() const {
        Dungeon padded = dungeon;
        const Rect island = Rect::at(maps[0].area.corner() + Tile{0, 20}, {35, 35});
        for (int level = 0; level < 2; ++level) {
            must(padded.levels[level].add_room(island));
            for (const Tile tile : island) {
                must(padded.levels[level].set_contents(
                    tile, {.link = Link{LinkKind::pit, island.corner()}}));
            }
        }
        return padded;
    }

    /// Dijkstra over the far ends of links, with the oracle for each walk.
    std::map<Place, double> costs_from(Place start, const MoveRules& rules) const {
        std::map<Place, double> costs;
        std::set<Place> landed;
        for (std::set<std::pair<double, Place>> open{{0, start}}; !open.empty();) {
            const auto [so_far, at] = open.extract(open.begin()).value();
            if (!landed.insert(at).second) continue;
            for (const auto& [tile, cost] :
                 WalkOracle(maps[at.level].model, rules).costs_from(at.tile)) {
                const Place there{at.level, tile};
                double& least = costs.try_emplace(there, so_far + cost).first->second;
                least = std::min(least, so_far + cost);
                if (links.contains(there))
                    open.emplace(so_far + cost + rules.step_cost, links.at(there));
            }
        }
        return costs;
    }

    bool is_joined_up(const Route& route) const {
        const auto jumps = [&](Place a, Place b) {
            const bool linked = links.contains(a) && links.at(a) == b;
            return !linked && (a.level != b.level || !Rect::at(a.tile).grown(1).contains(b.tile));
        };
        return std::ranges::adjacent_find(route.places, jumps) == route.places.end();
    }
};

TEST(RouteOracle, FewLinksAndThousandsGiveTheCheapestRoute) {
    Pathfinder finder;
    Route route;
    int found = 0;
    for (int seed = 0; seed < 48; ++seed) {
        SCOPED_TRACE(seed);
        LinkedMaps linked(seed, 8);
        Rng& rng = linked.maps[0].rng;
        const MoveRules rules{.footprint = {seed % 8 == 0 ? 2 : 1, 1},
                              .moves = rng.percent(25) ? Moves::four : Moves::eight,
                              .doors = static_cast<DoorPolicy>(rng.below(3)),
                              .diagonal = static_cast<Diagonal>(seed % 3),
                              .step_cost = rng.between(1, 5),
                              .door_cost = rng.percent(50) ? rng.between(1, 6) : 0,
                              .avoid_entities = rng.percent(50)};
        const Place from = linked.any_place();
        const std::map<Place, double> costs = linked.costs_from(from, rules);
        const Dungeon padded = linked.with_idle_links();
        for (int query = 0; query < 8; ++query) {
            const std::array goals{linked.any_place(), linked.any_place()};
            std::optional<double> least;
            for (const Place goal : goals) {
                if (costs.contains(goal)) least = std::min(least.value_or(1e9), costs.at(goal));
            }
            for (const Dungeon* dungeon : {&std::as_const(linked.dungeon), &padded}) {
                ASSERT_EQ(finder.find_nearest(*dungeon, from, goals, route, rules),
                          least.has_value());
                if (!least) continue;
                ++found;
                ASSERT_NEAR(route.cost, *least, 1e-9);
                ASSERT_EQ(route.places.front(), from);
                ASSERT_GT(std::ranges::count(goals, route.places.back()), 0);
                ASSERT_TRUE(linked.is_joined_up(route));
            }
        }
    }
    EXPECT_GT(found, 300);
}

TEST(FactionOracle, FortyInTurnEachPassOnlyTheirOwnAsTheyMoveAndChangeSides) {
    constexpr int factions = 40;
    RandomMap map(5, {.size = {16, 14}, .mark_percent = 4});
    const auto any_faction = [&] { return "faction " + std::to_string(map.rng.below(factions)); };
    for (int i = 0; i < 90; ++i) {
        const Entity entity{.at = map.any_floor(), .faction = any_faction()};
        if (const auto id = map.level.add_entity(entity)) map.model.entities[*id] = entity;
    }
    Pathfinder finder;
    Path path;
    int found = 0;
    for (int turn = 0; turn < 120; ++turn) {
        SCOPED_TRACE(turn);
        const EntityId changed = map.rng.pick(map.level.entities().ids());
        Entity entity = map.model.entities.at(changed);
        if (turn % 2 == 0) entity.faction = any_faction();
        if (turn % 3 == 0) entity.at = map.any_floor();
        if (map.level.update_entity(changed, entity)) map.model.entities[changed] = entity;

        const MoveRules rules{.avoid_entities = true,
                              .mover = map.rng.pick(map.level.entities().ids())};
        const Tile from = map.model.entities.at(*rules.mover).at;
        const std::map<Tile, double> costs = WalkOracle(map.model, rules).costs_from(from);
        for (int query = 0; query < 20; ++query) {
            const Tile to = map.any_floor();
            const bool joined = finder.find(map.level, from, to, path, rules);
            ASSERT_NEAR(joined ? path.cost : -1, costs.contains(to) ? costs.at(to) : -1, 1e-9);
            found += int{joined};
        }
    }
    EXPECT_GT(found, 500);
}

}  // namespace
}  // namespace edgewise
