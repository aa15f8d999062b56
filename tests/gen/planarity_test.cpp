#include <set>

#include "gen/graph/topology.hpp"
#include "support/testing.hpp"

namespace edgewise::gen {
namespace {

/// Euler's formula holds for an order of ways exactly if it draws the graph without crossings.
bool draws_flat(const Topology& ordered) {
    std::set<std::pair<int, int>> seen;
    int faces = 0;
    for (int first = 0; first < ordered.rooms(); ++first) {
        faces += ordered.ways_of[first].empty() ? 1 : 0;
        for (int way : ordered.ways_of[first]) {
            faces += seen.contains({first, way}) ? 0 : 1;
            for (int room = first; seen.insert({room, way}).second;) {
                room = ordered.other(way, room);
                const std::vector<int>& round = ordered.ways_of[room];
                way = round[(std::ranges::find(round, way) - round.begin() + 1) % round.size()];
            }
        }
    }
    return ordered.rooms() - ordered.ways() + faces == 2 * std::ssize(pieces_of(ordered));
}

TEST(Planarity, FindsTheKnownNumberOfPlanarGraphsOnSixRooms) {
    int planar = 0;
    for (unsigned chosen = 0; chosen < 1U << 15; ++chosen) {
        Topology graph(6);
        unsigned bit = 1;
        for (const Tile pair : Rect{0, 0, 6, 6}) {
            if (pair.x <= pair.y) continue;
            if ((chosen & bit) != 0) graph.join(pair.x, pair.y);
            bit <<= 1;
        }
        const std::optional<Topology> ordered = planar_order(graph);
        if (!ordered) continue;
        ASSERT_TRUE(draws_flat(*ordered)) << chosen;
        ++planar;
    }
    EXPECT_EQ(planar, 32'071);
}

TEST(Planarity, OrdersShuffledPartsOfTriangulationsWithDoubledWays) {
    Rng rng(1);
    for (int trial = 0; trial < 300; ++trial) {
        const int rooms = rng.between(4, 60);
        std::vector<std::pair<int, int>> ways{{0, 1}, {1, 2}, {2, 0}};
        std::vector<std::array<int, 3>> faces{{0, 1, 2}, {0, 1, 2}};
        for (int room = 3; room < rooms; ++room) {
            const int face = rng.below(static_cast<int>(faces.size()));
            const auto [a, b, c] = faces[face];
            faces[face] = {a, b, room};
            faces.insert(faces.end(), {{b, c, room}, {c, a, room}});
            ways.insert(ways.end(), {{a, room}, {room, b}, {c, room}});
        }
        for (int doubled = 0; doubled < 4; ++doubled) ways.push_back(rng.pick(ways));
        rng.shuffle(ways);
        ways.resize(ways.size() * rng.between(40, 100) / 100);
        Topology graph(rooms);
        for (const auto& [one, other] : ways) graph.join(one, other);
        const std::optional<Topology> ordered = planar_order(graph);
        ASSERT_TRUE(ordered && draws_flat(*ordered)) << trial;
    }
}

TEST(Planarity, LeavesOutOneWayOfAStretchedKuratowskiGraph) {
    Topology graph(6 + 9);
    for (const Tile pair : Rect{0, 0, 3, 3}) {
        graph.join(pair.x, 6 + pair.y * 3 + pair.x);
        graph.join(3 + pair.y, 6 + pair.y * 3 + pair.x);
    }
    EXPECT_FALSE(planar_order(graph));
    EXPECT_EQ(std::ranges::count(crossing_ways(graph), true), 1);
}

}  // namespace
}  // namespace edgewise::gen
