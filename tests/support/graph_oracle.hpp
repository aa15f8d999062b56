#pragma once

#include <filesystem>

#include "edgewise/map/room_graph.hpp"

namespace edgewise {

/// One line for each way between two rooms that have a `node`, found by walking the tiles, edges
/// and links between them: "gate - hall", or "gate > hall locked iron_key". They are sorted. A
/// hallway that serves more or fewer than two rooms gets a line that says so.
std::vector<std::string> walked_connections(const Dungeon& dungeon);

/// The same lines, for what a graph asks for.
std::vector<std::string> drawn_connections(const RoomGraph& graph);

/// Rooms "0", "1" and so on, with plain connections.
RoomGraph graph_of_pairs(int rooms, const std::vector<std::pair<int, int>>& pairs);

/// Each graph is a count of rooms, and then a line for each connection.
std::vector<RoomGraph> read_edgar_graphs(const std::filesystem::path& path);

/// The shapes of Edgar's own benchmark, as the templates of a graph that has no hallways.
void use_edgar_shapes(RoomGraph& graph);

}  // namespace edgewise
