// Python's batch calls beside the C++ that gives the same answers.
#include <numeric>

#include <fmt/core.h>

#include "../harness.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/nav/batch.hpp"
#include "edgewise/sight/sight.hpp"
#include "interpreter.hpp"

namespace edgewise::bench::python {
namespace {

constexpr int rooms = 100;
constexpr int radius = 20;
constexpr int path_count = 2'000;
constexpr int line_count = 200'000;
constexpr int view_count = 2'000;

/// `sum` adds up the answers of `ours`, and `check` those of `call`, which it knows as `got`.
void compare(std::string_view what, int count, const std::function<void()>& ours,
             const std::function<double()>& sum, const std::string& call, std::string_view check) {
    const std::string statement = "got = " + call;
    const std::vector<double> times = race({ours, [&] { run(statement); }});
    run(fmt::format("assert numpy.isclose({}, {}), 'wrong answer'", check, sum()));
    fmt::print("  {}: {:.3f} us each from C++, {:.3f} us from Python\n", what,
               times[0] * 1e6 / count, times[1] * 1e6 / count);
    at_most(fmt::format("{}, times C++", what), times[1] / times[0], 1.2);
}

void compare_paths(const Level& level, std::span<const PathQuery> queries) {
    PathBatch batch(1);
    const MoveRules rules{.doors = DoorPolicy::all};
    const std::string arguments =
        fmt::format("(a[:{0}], b[:{0}], doors='all', threads=1)", queries.size());

    std::vector<double> costs(queries.size());
    compare(
        "path costs", path_count,
        [&] {
            batch.find(
                level, queries, [&](std::size_t i, const Path& path) { costs[i] = path.cost; },
                rules);
        },
        [&] { return std::reduce(costs.begin(), costs.end()); }, "level.path_costs" + arguments,
        "got[numpy.isfinite(got)].sum()");

    std::vector<std::vector<Tile>> paths;
    compare(
        "paths", path_count,
        [&] {
            paths = std::vector<std::vector<Tile>>(queries.size());
            batch.find(
                level, queries, [&](std::size_t i, const Path& path) { paths[i] = path.tiles; },
                rules);
        },
        [&] {
            double tiles = 0;
            for (const std::vector<Tile>& path : paths) tiles += static_cast<double>(path.size());
            return tiles;
        },
        "level.paths" + arguments, "len(got.tiles)");
}

void compare_sight(const Layout& layout, std::span<const PathQuery> queries) {
    std::vector<std::uint8_t> flags(queries.size());
    const auto count_flags = [&] { return static_cast<double>(std::ranges::count(flags, 1)); };
    compare(
        "lines of sight", line_count,
        [&] {
            for (std::size_t i = 0; i < queries.size(); ++i) {
                flags[i] = has_line_of_sight(layout, queries[i].from, queries[i].to) ? 1 : 0;
            }
        },
        count_flags, "level.lines_of_sight(a, b)", "got.sum()");

    Viewer viewer;
    TileMask seen;
    const std::size_t square = Rect::at({}).grown(radius).area();
    compare(
        "fields of view", view_count,
        [&] {
            flags.assign(view_count * square, 0);
            for (std::size_t i = 0; i < view_count; ++i) {
                const Rect box = Rect::at(queries[i].from).grown(radius);
                viewer.look(layout, queries[i].from, radius, seen);
                seen.for_each([&](Tile tile) { flags[i * square + box.index_of(tile)] = 1; });
            }
        },
        count_flags, fmt::format("level.fovs(a[:{}], {})", view_count, radius), "got.sum()");
}

void measure() {
    const Level level = must(generate({.seed = 1, .rooms = rooms})).levels[0];
    const std::vector<Tile> floor = level.layout().floor_tiles();
    std::vector<PathQuery> queries;
    queries.reserve(line_count);
    for (std::size_t i = 0; i < line_count; ++i) {
        queries.push_back({floor[i * 7919 % floor.size()], floor[i * 104729 % floor.size()]});
    }
    run(
        fmt::format("level = edgewise.generate(1, rooms={})[0]\n"
                    "floor, i = level.floor().tiles(), numpy.arange({})\n"
                    "a, b = floor[i * 7919 % len(floor)], floor[i * 104729 % len(floor)]",
                    rooms, line_count));
    compare_paths(level, std::span(queries).first(path_count));
    compare_sight(level.layout(), queries);
}

const Listed benchmark("python", measure);

}  // namespace
}  // namespace edgewise::bench::python
