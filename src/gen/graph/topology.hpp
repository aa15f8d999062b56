#pragma once

#include <array>
#include <optional>
#include <vector>

#include "edgewise/grid/rng.hpp"

namespace edgewise::gen {

/// A graph by numbers alone. Two rooms may be joined by several ways, but no room to itself.
struct Topology {
    explicit Topology(int rooms = 0) : ways_of(rooms) {}

    int rooms() const { return static_cast<int>(ways_of.size()); }
    int ways() const { return static_cast<int>(ends.size()); }
    int other(int way, int room) const { return ends[way][0] + ends[way][1] - room; }
    void join(int one, int another) {
        for (const int room : {one, another}) ways_of[room].push_back(ways());
        ends.push_back({one, another});
    }

    std::vector<std::array<int, 2>> ends;   ///< By way.
    std::vector<std::vector<int>> ways_of;  ///< By room.
};

/// The same graph, with each room's ways in an order round it that lets no two cross. Nothing if
/// there is no such order.
std::optional<Topology> planar_order(const Topology& graph);

/// The angle between one way of a room and the next one round it.
struct Corner {
    int room = 0;
    int after = 0;
};

/// For a connected graph in planar order, with at least one way. Chooses the face that is best to
/// have outside, and returns a corner of it. Each branch is moved to the roomiest face beside it.
Corner turn_branches_out(Topology& graph, Rng& rng);

/// For each way, whether it must be left out for the others to lie flat. Those that stay hold
/// together all the rooms that the graph does. Earlier ways are kept before later ones.
std::vector<bool> crossing_ways(const Topology& graph);

/// The rooms of each connected piece, in breadth-first order from its first room.
std::vector<std::vector<int>> pieces_of(const Topology& graph);

/// For each room of a connected graph, how many rooms hang from it, itself included; or 0 for a
/// room of the core, which is what is left when dead ends are cut off again and again. The core
/// of a tree is one room near its middle.
std::vector<int> branch_sizes(const Topology& graph);

}  // namespace edgewise::gen
