#include <filesystem>

#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "harness.hpp"
#include "support/graph_oracle.hpp"

namespace edgewise::bench {
namespace {

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

void print_with_hallways(const std::vector<RoomGraph>& graphs) {
    std::vector<double> times;
    std::vector<double> lengths;
    std::vector<double> fills;
    for (const RoomGraph& graph : graphs) {
        Dungeon made;
        times.push_back(seconds_of([&] { made = must(generate({.graph = graph})); }));
        require(walked_connections(made) == drawn_connections(graph), "a layout that is as drawn");
        const Level& level = made.levels[0];
        double hallway = 0;
        for (const Room& room : level.layout().rooms())
            hallway += level.room_details(room.id).hallway ? room.tile_count : 0;
        lengths.push_back(hallway / static_cast<double>(graph.connections.size()));
        fills.push_back(level.layout().floor_count() /
                        static_cast<double>(level.layout().bounds().area()));
    }
    fmt::print(
        "  with hallways: {0} of {0}; medians {1:.1f} ms, {2:.1f} tiles of hallway a connection, "
        "{3:.0f}% of the box floor\n",
        graphs.size(), median_of(times) * 1e3, median_of(lengths), median_of(fills) * 100);
}

void print_door_to_door(std::vector<RoomGraph> graphs) {
    constexpr double allowed_seconds = 3;
    graphs.resize(40);
    std::vector<double> times;
    for (RoomGraph& graph : graphs) {
        use_edgar_shapes(graph);
        Result<Dungeon> made;
        const double seconds = seconds_of([&] { made = generate({.graph = graph}); });
        require(!made || walked_connections(*made) == drawn_connections(graph),
                "a layout that is as drawn");
        if (made && seconds <= allowed_seconds) times.push_back(seconds);
        fmt::print("{}{}", &graph == graphs.data() ? "  ms:" : "",
                   made ? fmt::format(" {:.1f}", seconds * 1e3) : " -");
    }
    fmt::print("\n  door to door: {} of {} within {} s, in {:.1f} ms at their median\n",
               times.size(), graphs.size(), allowed_seconds, median_of(times) * 1e3);
}

void measure_graphs() {
    for (const char* name : {"e_0_0_v_40_49.txt", "e_3_3_v_20_29.txt", "e_5_5_v_40_49.txt"}) {
        const std::vector<RoomGraph> graphs =
            read_edgar_graphs(std::filesystem::path(EDGEWISE_DATA) / "graphs" / name);
        fmt::print("{}{}\n", name, graphs.empty() ? " is absent" : "");
        if (graphs.empty()) continue;
        print_with_hallways(graphs);
        print_door_to_door(graphs);
    }
}

/// Each room hangs from any earlier one, so that most lie only a few connections from the first.
RoomGraph bushy_tree(int rooms, std::uint64_t seed) {
    Rng rng(seed);
    std::vector<std::pair<int, int>> pairs;
    for (int room = 1; room < rooms; ++room) pairs.emplace_back(rng.below(room), room);
    return graph_of_pairs(rooms, pairs);
}

RoomGraph graph_of_a_raid(int rooms, std::uint64_t seed) {
    return graph_of(must(generate({.seed = seed, .rooms = rooms})));
}

void measure_generation_growth() {
    const auto compare = [](std::string_view what, int rooms,
                            const std::function<GenerateOptions(int, std::uint64_t)>& options) {
        std::vector<std::function<void()>> jobs;
        for (const int count : {rooms, 10 * rooms}) {
            std::vector<GenerateOptions> each;
            for (std::uint64_t seed = 1; seed <= 4; ++seed) each.push_back(options(count, seed));
            jobs.emplace_back([each] {
                for (const GenerateOptions& one : each) must(generate(one));
            });
        }
        const std::vector<double> times = race(jobs);
        at_most(fmt::format("{}: {} rooms over {} ({:.1f} ms)", what, 10 * rooms, rooms,
                            times[0] * 1e3 / 4),
                times[1] / times[0], 20);
    };
    for (const int rooms : {45, 100}) {
        compare("graphs of raids", rooms, [](int count, std::uint64_t seed) {
            return GenerateOptions{.graph = graph_of_a_raid(count, seed)};
        });
        compare("bushy trees", rooms, [](int count, std::uint64_t seed) {
            return GenerateOptions{.graph = bushy_tree(count, seed)};
        });
    }
    for (const Style style : {Style::cave, Style::keep, Style::maze}) {
        compare(detail::spelling(style), 100,
                [&](int count, std::uint64_t seed) { return GenerateOptions{style, seed, count}; });
    }
}

const Listed graphs_benchmark("graphs", measure_graphs);
const Listed generation_growth_benchmark("generation-growth", measure_generation_growth);

}  // namespace
}  // namespace edgewise::bench
