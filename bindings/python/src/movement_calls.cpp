// Paths, reach, distance fields and moves.
#include <limits>

#include "edgewise/nav/batch.hpp"
#include "module.hpp"

namespace edgewise::python {
namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();

/// Rules that would find nothing are an error here, with the reason.
void check_rules(const Level& level, const MoveRules& rules) {
    must(rules.validate());
    if (rules.mover) must(level.entities().get(*rules.mover));
}

/// This thread's own.
Pathfinder& finder_for(const Level& level, const MoveRules& rules) {
    check_rules(level, rules);
    thread_local Pathfinder finder;
    return finder;
}

/// This thread's own, kept for as long as it asks for that many helpers.
PathBatch& batch_of(int threads) {
    constexpr int most_threads = 1024;
    if (threads < 0 || threads > most_threads) {
        refuse(fmt::format("threads is from 1 to {}, or 0 for all cores, not {}", most_threads,
                           threads));
    }
    thread_local std::optional<std::pair<int, PathBatch>> kept;
    if (!kept || kept->first != threads) kept.emplace(threads, PathBatch(threads));
    return kept->second;
}

/// Fills in each path's cost. With `ends_out`, also where it ends in the result, which holds the
/// tiles of all of them.
Bytes find_paths(const Level& level, const Tiles& starts, const Tiles& goals,
                 const MoveRules& rules, int threads, const Cells<double>& costs_out,
                 const std::optional<Cells<std::int64_t>>& ends_out) {
    check_rules(level, rules);
    const std::int64_t count = starts.paired_with(goals);
    const auto costs = costs_out.exactly(count);
    const auto ends = ends_out ? ends_out->exactly(count) : std::span<std::int64_t>();
    CtrlC ctrl_c;
    std::vector<PathQuery> queries;
    queries.reserve(count);
    for (std::int64_t i = 0; i < count; ++i) {
        ctrl_c.check_now_and_then(i);
        queries.push_back({starts[i], goals[i]});
    }

    std::vector<std::vector<Tile>> paths(ends.size());
    const auto take = [&](std::size_t i, const Path& path) {
        costs[i] = path.tiles.empty() ? unreachable : path.cost;
        if (!paths.empty()) paths[i] = path.tiles;
    };
    batch_of(threads).find(level, queries, take, rules, [&] { ctrl_c.check(); });

    std::size_t end = 0;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        end += paths[i].size();
        ends[i] = static_cast<std::int64_t>(end);
    }
    Bytes tiles;
    tiles.data.reserve(end * sizeof(Tile));
    for (const std::vector<Tile>& path : paths) {
        ctrl_c.check();
        tiles.data.append(reinterpret_cast<const char*>(path.data()), path.size() * sizeof(Tile));
    }
    return tiles;
}

DistanceField field_to(const Level& level, const Tiles& goals, const MoveRules& rules) {
    std::vector<Tile> tiles(goals.size());
    for (std::int64_t i = 0; i < goals.size(); ++i) tiles[i] = goals[i];
    DistanceField field;
    finder_for(level, rules).distances(level, tiles, field, rules);
    return field;
}

Route find_route(const Dungeon& dungeon, Place from, Place to, const MoveRules& rules) {
    for (const Place end : {from, to}) {
        if (dungeon.has_level(end.level)) continue;
        throw Refusal{{Error::Kind::not_found, fmt::format("there is no level {}", end.level)}};
    }
    Route route;
    std::ignore =
        finder_for(dungeon.levels[from.level], rules).find(dungeon, from, to, route, rules);
    return route;
}

void add_reach_calls(Module& module) {
    module.slow("reach", [](const Level& level, Tile from, double budget, const MoveRules& rules) {
        if (budget < 0) refuse("a budget cannot be negative");
        Reach reach;
        finder_for(level, rules).reach(level, from, budget, reach, rules);
        return reach;
    });
    module.quick("reach_costs", [](const Reach& reach) {
        std::vector<std::pair<Tile, double>> costs;
        for (const Reach::Stop& stop : reach.stops()) costs.emplace_back(stop.tile, stop.cost);
        return costs;
    });
    module.quick("reach_path", [](const Reach& reach, Tile tile) {
        Path path;
        std::ignore = reach.path_to(tile, path);
        return path;
    });
    module.quick("reach_outcome", [](const Reach& reach) { return reach.outcome(); });
    module.quick("reach_covered", [](const Reach& reach) { return reach.covered().tiles(); });
}

}  // namespace

void add_movement_calls(Module& module) {
    add_reach_calls(module);
    module.slow("find_paths", find_paths);
    module.slow("prepare", [](const Level& level, const MoveRules& rules) {
        finder_for(level, rules).prepare(level, rules);
        return Status{};
    });
    module.slow("find_route", find_route);
    module.slow("find_nearest", [](const Level& level, Tile from, std::span<const Tile> goals,
                                   const MoveRules& rules) {
        Path path;
        std::ignore = finder_for(level, rules).find_nearest(level, from, goals, path, rules);
        return path;
    });
    module.slow(
        "find_next_to", [](const Level& level, Tile from, EntityId target, const MoveRules& rules) {
            must(level.entities().get(target));
            Path path;
            std::ignore = finder_for(level, rules).find_next_to(level, from, target, path, rules);
            return path;
        });
    module.slow("fill_distances", [](const Level& level, const Tiles& goals, const MoveRules& rules,
                                     Rect area, const Cells<double>& out) {
        const DistanceField field = field_to(level, goals, rules);
        fill(out, area, [&](Tile tile) { return field.at(tile).value_or(unreachable); });
        return Status{};
    });
    module.slow("fill_flow", [](const Level& level, const Tiles& goals, const MoveRules& rules,
                                Rect area, const Cells<Tile>& out) {
        const DistanceField field = field_to(level, goals, rules);
        fill(out, area, [&](Tile tile) { return field.next(tile).value_or(tile) - tile; });
        return Status{};
    });
    module.quick("check_moves", check_moves);
    module.quick("check_path", check_path);
    module.quick("apply_moves", apply_moves);
    module.quick("apply_path", apply_path);
}

}  // namespace edgewise::python
