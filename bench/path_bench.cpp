// Paths beside libtcod's A*, held to the same rules.
#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <libtcod/path.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "harness.hpp"
#include "maps.hpp"

namespace edgewise::bench {
namespace {

/// libtcod's A* on one map, with terrain if the level has any.
class PeerPaths {
public:
    PeerPaths(const Level& level, Size size, Moves moves)
        : tiles_(to_tcod(level.layout(), Rect::at({}, size))) {
        for (const Tile tile : Rect::at({}, size)) {
            costs_.push_back(static_cast<float>(level.terrain().cost(tile)));
        }
        const float diagonal = moves == Moves::four ? 0 : std::numbers::sqrt2_v<float>;
        search_.reset(
            level.terrain().is_flat()
                ? TCOD_path_new_using_function(size.w, size.h, step_without_corner_cutting,
                                               tiles_.get(), diagonal)
                : TCOD_path_new_using_function(size.w, size.h, weighted_step, this, diagonal));
    }

    void run(std::span<const ScenarioQuery> queries) const {
        for (const auto& [from, to, length, size] : queries) {
            require(TCOD_path_compute(search_.get(), from.x, from.y, to.x, to.y), "libtcod");
        }
    }

private:
    static float weighted_step(int from_x, int from_y, int to_x, int to_y, void* held) {
        const auto& peer = *static_cast<const PeerPaths*>(held);
        return step_without_corner_cutting(from_x, from_y, to_x, to_y, peer.tiles_.get()) *
               peer.costs_[to_y * peer.tiles_->width + to_x];
    }

    TcodMap tiles_;
    std::vector<float> costs_;
    std::unique_ptr<TCOD_Path, Releaser<TCOD_path_delete>> search_;
};

/// A job that checks each answer against the query's length.
std::function<void()> our_paths(Pathfinder& finder, const Level& level,
                                std::span<const ScenarioQuery> queries, MoveRules rules = {}) {
    return [&finder, &level, queries, rules, path = Path()]() mutable {
        for (const ScenarioQuery& query : queries) {
            require(finder.find(level, query.from, query.to, path, rules) &&
                        std::abs(path.cost - query.length) < 0.011,
                    "a path's length");
        }
    };
}

void measure_paths() {
    std::vector<double> plain_ratios;
    std::vector<double> prepared_ratios;
    double most_queries = 0;
    double most_bytes = 0;
    for (const SolidMap& map : solid_maps()) {
        const PeerPaths peer(map.level, map.size, Moves::eight);
        Pathfinder plain;
        Pathfinder prepared;
        const double heap = heap_bytes();
        prepared.prepare(map.level);
        const double bytes = (heap_bytes() - heap) / map.level.layout().floor_count();
        const std::vector<double> times = race(
            {our_paths(plain, map.level, map.queries), our_paths(prepared, map.level, map.queries),
             [&] { peer.run(map.queries); }, [&] { Pathfinder().prepare(map.level); }});
        const auto count = static_cast<double>(map.queries.size());
        plain_ratios.push_back(times[2] / times[0]);
        prepared_ratios.push_back(times[2] / times[1]);
        most_queries = std::max(most_queries, times[3] / times[2] * count);
        most_bytes = std::max(most_bytes, bytes);
        fmt::print(
            "  {:<14} libtcod {:8.1f} us; ours {:6.2f} us ({:5.1f} times); prepared {:6.2f} us "
            "({:6.1f} times) in {:.1f} ms\n",
            map.name, times[2] * 1e6 / count, times[0] * 1e6 / count, plain_ratios.back(),
            times[1] * 1e6 / count, prepared_ratios.back(), times[3] * 1e3);
    }
    at_least("times libtcod, geometric mean", geometric_mean(plain_ratios), 100);
    at_least("the same once prepared", geometric_mean(prepared_ratios), 200);
    at_most("preparation, in libtcod queries, on the worst map", most_queries, 100);
    at_most("preparation, in bytes a floor tile, on the worst map", most_bytes, 96);
}

/// Blocks of cost 2 to 5 over about a third of the level.
Level with_terrain(Level level, Size size) {
    Rng rng(1);
    for (int block = 0; block < size.w * size.h / 100; ++block) {
        const Rect area{rng.below(size.w), rng.below(size.h), rng.between(1, 12),
                        rng.between(1, 12)};
        must(level.set_terrain(area, rng.between(2, 5)));
    }
    return level;
}

void race_other_rules(Moves moves, bool weighted, double target) {
    std::vector<double> ratios;
    for (const SolidMap& map : solid_maps()) {
        const Level level = weighted ? with_terrain(map.level, map.size) : map.level;
        const MoveRules rules{.moves = moves};
        Pathfinder finder;
        DistanceField field;
        std::vector<ScenarioQuery> queries;
        for (std::size_t i = 2; i < map.queries.size(); i += 4) {
            ScenarioQuery& query = queries.emplace_back(map.queries[i]);
            finder.distances(level, {&query.to, 1}, field, rules);
            query.length = field.at(query.from).value_or(-1);
        }
        const PeerPaths peer(level, map.size, moves);
        const std::vector<double> times =
            race({our_paths(finder, level, queries, rules), [&] { peer.run(queries); }});
        const double micro = 1e6 / static_cast<double>(queries.size());
        ratios.push_back(times[1] / times[0]);
        fmt::print("  {:<14} libtcod {:8.1f} us; ours {:8.2f} us ({:5.1f} times)\n", map.name,
                   times[1] * micro, times[0] * micro, ratios.back());
    }
    at_least("times libtcod, geometric mean", geometric_mean(ratios), target);
}

const Listed paths_benchmark("paths", measure_paths);
const Listed four_way_benchmark("four-way", [] { race_other_rules(Moves::four, false, 10); });
const Listed weighted_benchmark("weighted", [] { race_other_rules(Moves::eight, true, 3); });

}  // namespace
}  // namespace edgewise::bench
