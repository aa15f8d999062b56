// Stress layout by stochastic descent (Zheng, Pawar and Goodman): pairs of rooms are moved, in
// random order and by ever smaller steps, towards their distance along the graph. That opens loops
// into rings. A large graph has too many pairs, so a few far-flung rooms stand in for all the rest.
#include <cmath>
#include <queue>

#include "gen/graph/arrangement.hpp"

namespace edgewise::gen {
namespace {

constexpr int fine = 16;  // Parts of a tile.
constexpr int most_pivots = 32;
constexpr int unreached = std::numeric_limits<int>::max();

struct Spring {
    int room;  ///< The end that moves.
    int towards;
    std::int64_t length;
    int strength;
};

/// Ways into rooms outside the core are never shorter, so they need not be kept out.
std::vector<int> distances_from(int source, const Topology& graph, std::span<const int> lengths) {
    std::vector<int> distances(graph.rooms(), unreached);
    using Open = std::pair<int, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    for (open.emplace(0, source); !open.empty();) {
        const auto [distance, room] = open.top();
        open.pop();
        if (distances[room] != unreached) continue;
        distances[room] = distance;
        for (const int way : graph.ways_of[room]) {
            open.emplace(distance + lengths[way], graph.other(way, room));
        }
    }
    return distances;
}

std::vector<Spring> springs_of(const Topology& graph, std::span<const int> core,
                               std::span<const int> lengths, Rng& rng) {
    std::vector<Spring> springs;
    const int count = static_cast<int>(core.size());
    std::vector<int> to_a_pivot(graph.rooms(), unreached);
    int pivot = rng.pick(core);
    for (int pivots = 0; pivots < std::min(count, most_pivots); ++pivots) {
        const std::vector<int> distances = distances_from(pivot, graph, lengths);
        for (const int room : core) {
            to_a_pivot[room] = std::min(to_a_pivot[room], distances[room]);
            if (room == pivot) continue;
            springs.push_back({room, pivot, distances[room], std::max(1, count / most_pivots / 2)});
        }
        pivot = *std::ranges::max_element(core, {}, [&](int room) { return to_a_pivot[room]; });
    }
    if (count <= most_pivots) return springs;

    constexpr std::size_t most_ways_paired = 8;
    for (const int room : core) {
        for (const int way : graph.ways_of[room]) {
            const int next = graph.other(way, room);
            if (to_a_pivot[next] == unreached) continue;
            springs.push_back({room, next, lengths[way], 2});
            if (graph.ways_of[next].size() > most_ways_paired) continue;
            for (const int onward : graph.ways_of[next]) {
                const int far = graph.other(onward, next);
                if (far == room || to_a_pivot[far] == unreached) continue;
                springs.push_back({room, far, lengths[way] + lengths[onward], 1});
            }
        }
    }
    return springs;
}

}  // namespace

std::vector<Tile> spread_out(const Topology& graph, std::span<const int> core,
                             std::span<const int> lengths, Rng& rng) {
    std::vector<Tile> places(graph.rooms());
    std::vector<Spring> springs = springs_of(graph, core, lengths, rng);
    if (springs.empty()) return places;
    for (const int room : core) places[room] = {rng.below(8 * fine), rng.below(8 * fine)};

    const auto [shortest, longest] = std::ranges::minmax(springs, {}, &Spring::length);
    // A spring is pulled all the way while the square of its length is below the heat.
    for (std::int64_t heat = longest.length * longest.length;
         heat > shortest.length * shortest.length / 16; heat = heat * 2 / 3) {
        rng.shuffle(springs);
        for (const Spring& spring : springs) {
            const Tile off = places[spring.room] - places[spring.towards];
            const std::int64_t squared = std::int64_t{off.x} * off.x + std::int64_t{off.y} * off.y;
            // A square root is correctly rounded on every platform.
            const auto apart = static_cast<std::int64_t>(std::sqrt(static_cast<double>(squared)));
            const std::int64_t whole = spring.length * spring.length;
            const std::int64_t pull = (apart - spring.length * fine) *
                                      std::min(whole, heat * spring.strength) / whole * 3 / 4;
            places[spring.room].x -= static_cast<int>(off.x * pull / (apart + 1));
            places[spring.room].y -= static_cast<int>(off.y * pull / (apart + 1));
        }
    }
    for (Tile& place : places) place = {place.x / fine, place.y / fine};
    return places;
}

}  // namespace edgewise::gen
