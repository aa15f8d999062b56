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

void measure_footprints() {
    for (const int percent : {0, 5, 15}) {
        const Level level = scattered({512, 512}, percent, 12);
        const MoveRules large{.footprint = {2, 2}};
        Pathfinder finder;
        Path path;
        Rng rng(1);
        std::vector<std::array<Tile, 2>> queries;
        while (queries.size() < 200) {
            const std::array ends{Tile{rng.below(512), rng.below(512)},
                                  Tile{rng.below(512), rng.below(512)}};
            if (finder.find(level, ends[0], ends[1], path, large)) queries.push_back(ends);
        }
        const auto with = [&](const MoveRules& rules) {
            return [&, rules] {
                for (const auto [from, to] : queries)
                    require(finder.find(level, from, to, path, rules), "footprints");
            };
        };
        const std::vector<double> times = race({with({}), with(large)});
        at_most(fmt::format("2x2 over 1x1 on 512 x 512, {}% blocked", percent), times[1] / times[0],
                2);
    }
}

void measure_fields() {
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    std::vector<double> ratios;
    for (const SolidMap& map : solid_maps()) {
        using Dijkstra = std::unique_ptr<TCOD_Dijkstra, Releaser<TCOD_dijkstra_delete>>;
        const TcodMap tiles = to_tcod(map.level.layout(), Rect::at({}, map.size));
        // With no callback libtcod cuts corners, but may be quicker; the quicker of the two counts.
        const Dijkstra plain(TCOD_dijkstra_new(tiles.get(), diagonal));
        const Dijkstra same_rule(TCOD_dijkstra_new_using_function(
            map.size.w, map.size.h, step_without_corner_cutting, tiles.get(), diagonal));
        const auto queries = std::span{map.queries}.last(4);
        Pathfinder finder;
        DistanceField field;
        const auto ours = [&] {
            for (const ScenarioQuery& query : queries) {
                finder.distances(map.level, {&query.to, 1}, field);
                require(std::abs(field.at(query.from).value_or(-1) - query.length) < 0.011,
                        map.name);
            }
        };
        const auto theirs = [&](const Dijkstra& peer) {
            return [&] {
                for (const ScenarioQuery& query : queries)
                    TCOD_dijkstra_compute(peer.get(), query.to.x, query.to.y);
            };
        };
        const std::vector<double> times = race({ours, theirs(plain), theirs(same_rule)});
        const double peer = std::min(times[1], times[2]);
        ratios.push_back(peer / times[0]);
        fmt::print("  {:<14} {:8.1f} us a field, libtcod Dijkstra {:8.1f} us: {:5.1f} times\n",
                   map.name, times[0] * 1e6 / 4, peer * 1e6 / 4, ratios.back());
    }
    at_least("times libtcod, geometric mean", geometric_mean(ratios), 8);
}

const Listed footprints_benchmark("footprints", measure_footprints);
const Listed fields_benchmark("fields", measure_fields);

}  // namespace
}  // namespace edgewise::bench
