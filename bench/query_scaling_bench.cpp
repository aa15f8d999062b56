// Queries whose cost could outgrow their job, each at one size and at ten times it.
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/nav/batch.hpp"
#include "edgewise/sight/cover.hpp"
#include "edgewise/sight/sight.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// A raid with teleporters at random, and one tile that nothing leads to.
struct LinkedRaid {
    Dungeon dungeon;
    std::vector<Tile> floor;
    Tile island;

    LinkedRaid(int rooms, int pairs)
        : dungeon(must(generate({.seed = 1, .rooms = rooms}))),
          floor(dungeon.levels[0].layout().floor_tiles()),
          island(dungeon.levels[0].layout().bounds().corner() - Tile{2, 2}) {
        must(dungeon.levels[0].add_room(Rect::at(island)));
        Rng rng(1);
        while (pairs > 0) {
            const std::array ends{rng.pick(floor), rng.pick(floor)};
            if (connect(dungeon, LinkKind::teleporter, {0, ends[0]}, {0, ends[1]})) --pairs;
        }
    }
};

void race_routes(int rooms, int pairs, bool reachable) {
    const LinkedRaid raid(rooms, pairs);
    const Level& level = raid.dungeon.levels[0];
    const Tile start = *level.details().start;
    const Tile goal = reachable ? *level.details().exit : raid.island;
    Pathfinder finder;
    Route route;
    DistanceField field;
    for (const int door_cost : {1, 0}) {
        const MoveRules rules{.doors = DoorPolicy::all, .door_cost = door_cost};
        const std::vector<double> times =
            race({[&] {
                      require(finder.find(raid.dungeon, {0, start}, {0, goal}, route, rules) ==
                                  reachable,
                              "the route");
                  },
                  [&] { finder.distances(level, {&start, 1}, field, rules); }});
        fmt::print("  {} rooms, {} teleporter pairs, {}, door_cost {}: {:.2f} ms\n", rooms, pairs,
                   reachable ? "to the exit" : "no way", door_cost, times[0] * 1e3);
        if (door_cost > 0) {
            at_most("a route, in distance fields", times[0] / times[1], 2);
        } else {
            // No target: a field at flat prices takes less time than reading that many links.
            fmt::print("  a route, in distance fields: {:.1f}\n", times[0] / times[1]);
        }
    }
}

void measure_links() {
    for (const int scale : {1, 10}) {
        race_routes(200 * scale, 100 * scale, true);
        race_routes(200 * scale, 3000 * scale, false);
    }
}

/// Two square creatures in one room, with marks on the line half way between them.
void race_giants(int side, int gap, bool stacked, double most_ms) {
    const auto turned = [&](Rect r) { return stacked ? Rect{r.y, r.x, r.h, r.w} : r; };
    const Rect one = turned({0, 0, side, side});
    const Rect other = turned({side + gap, 0, side, side});
    const auto time = [&](std::string_view what, int first, int last, Cover expected) {
        Level level;
        must(level.add_room(one.united(other)));
        for (const Tile tile : turned({side + gap / 2, first, 1, last - first + 1})) {
            must(level.set_mark({tile, stacked ? Side::top : Side::left}, MarkKind::wall));
        }
        const Layout& layout = level.layout();
        const std::vector<double> times =
            race({[&] {
                      require(has_line_of_sight(layout, one, other) == (expected != Cover::full),
                              "sees");
                  },
                  [&] { require(cover(layout, one, other) == expected, "cover"); }});
        at_most(fmt::format("sees or cover in ms, {0} x {0}, {1} apart {2}, across {3}", side, gap,
                            stacked ? "in y" : "in x", what),
                std::ranges::max(times) * 1e3, most_ms);
    };
    time("a wall", 0, side - 1, Cover::full);
    time("a wall with a gap", 0, side - 2, Cover::half);
    time("a stub", side / 2, side / 2, Cover::half);
}

void measure_giants() {
    for (const bool stacked : {false, true}) {
        race_giants(64, 2, stacked, 50);
        race_giants(64, 640, stacked, 500);
        race_giants(202, 2, stacked, 500);  // Ten times the tiles.
    }
}

/// The time of one path, when each faction's leader asks in turn and then someone moves.
void measure_factions() {
    struct Crowd {
        Level level;
        std::vector<EntityId> leaders;
        Pathfinder finder;
        Path path;
        Rng rng{1};
        std::size_t turn = 0;

        Tile any_tile() { return {rng.below(1024), rng.below(1024)}; }

        explicit Crowd(int factions) {
            must(level.add_room(Rect{0, 0, 1024, 1024}));
            while (level.entities().size() < 1700) {
                const int number = level.entities().size();
                const auto id = level.add_entity(
                    {.at = any_tile(), .faction = std::to_string(number % factions)});
                if (id && number < factions) leaders.push_back(*id);
            }
        }

        void play() {
            for (int i = 0; i < 170; ++i) {
                const EntityId id = leaders[turn++ % leaders.size()];
                Tile goal = any_tile();
                while (level.entities().has(goal)) goal = any_tile();
                const Tile from = level.entities().find(id)->at;
                require(finder.find(level, from, goal, path, {.avoid_entities = true, .mover = id}),
                        "a path");
                must(level.move_entity(id, goal));
            }
        }
    };
    std::array crowds{Crowd(16), Crowd(17), Crowd(170)};
    const std::vector<double> times =
        race({[&] { crowds[0].play(); }, [&] { crowds[1].play(); }, [&] { crowds[2].play(); }});
    fmt::print("  1,700 creatures on 1024 x 1024: {:.0f} us a path with 16 factions\n",
               times[0] * 1e6 / 170);
    at_most("17 factions in turn, over 16", times[1] / times[0], 1.5);
    at_most("170 factions in turn, over 16", times[2] / times[0], 1.5);
}

/// Every query is a search of the whole level, so the batch has to stop in the middle of one.
void measure_cancelling() {
    using Clock = std::chrono::steady_clock;
    for (const int side : {1024, 3238}) {
        Level level;
        must(level.add_room(Rect{0, 0, side, side}));
        must(level.set_terrain({0, 0, side, side}, 3));
        const std::vector<PathQuery> queries(1000, {{0, 0}, {side - 1, side - 1}});
        PathBatch batch(2);
        const Clock::time_point asked = Clock::now() + std::chrono::milliseconds(300);
        try {
            batch.find(
                level, queries, [](std::size_t, const Path&) {}, {},
                [&] {
                    if (Clock::now() > asked) throw std::range_error("cancelled");
                });
            require(false, "the batch is cancelled");
        } catch (const std::range_error&) {
            at_most(fmt::format("ms to cancel a batch on {0} x {0}", side),
                    std::chrono::duration<double, std::milli>(Clock::now() - asked).count(), 100);
        }
    }
}

const Listed links_benchmark("links", measure_links);
const Listed giants_benchmark("giants", measure_giants);
const Listed factions_benchmark("factions", measure_factions);
const Listed cancelling_benchmark("cancelling", measure_cancelling);

}  // namespace
}  // namespace edgewise::bench
