#pragma once

#include "edgewise/map/room_graph.hpp"
#include "gen/graph/topology.hpp"

namespace edgewise::gen {

/// A graph that has been found to make sense, with numbers in place of ids.
struct GraphOutline {
    Topology topology;
    std::vector<RoomGraph::Connection>
        connections;                 ///< By way. One that is said twice is here once.
    std::vector<int> button_rooms;   ///< By way; -1 for none.
    std::vector<std::string> roles;  ///< By room, in lower case.
    std::vector<int> levels;         ///< By room, without the numbers that no room has.
    std::vector<int> depths;         ///< By room: the order in which play finds them.
    int start = 0;
    std::vector<int> exits;
};

/// Or an error that names the rooms at fault.
[[nodiscard]] Result<GraphOutline> outline_of(const RoomGraph& graph);

/// "\"gate\", \"hall\" and 3 more"
std::string name_rooms(const RoomGraph& graph, std::span<const int> rooms);

/// Plays the graph from its start, and sets `depths`, and `exits` if there are none.
[[nodiscard]] Status play_through(const RoomGraph& graph, GraphOutline& outline);

}  // namespace edgewise::gen
