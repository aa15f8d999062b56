#pragma once

#include <functional>

#include "edgewise/map/room_graph.hpp"

/// Room graphs as JSON, and as Graphviz DOT. See docs/room-graphs.md.
namespace edgewise {

/// Gives the levels of a template file, by the name that a graph has for it.
using TemplateReader = std::function<Result<Dungeon>(const std::string& name)>;

/// Without `read_template`, the graph's `drawings` are left for the caller to fill. Whether the
/// graph makes sense is for generate() to say.
[[nodiscard]] Result<RoomGraph> parse_room_graph(std::string_view text,
                                                 const TemplateReader& read_template = {});

[[nodiscard]] Result<std::string> write_room_graph(const RoomGraph& graph);

/// For `dot` or `neato` to draw.
std::string write_dot(const RoomGraph& graph);

}  // namespace edgewise
