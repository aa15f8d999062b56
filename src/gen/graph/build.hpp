#pragma once

#include "gen/graph/outline.hpp"
#include "gen/graph/shape_store.hpp"
#include "gen/stages/draft.hpp"

/// From a room graph to a dungeon: outline_of() checks it, embed_graph() gives each level a draft,
/// and build_from_graph() carves and furnishes those, and links them.
namespace edgewise::gen {

/// One of an area's landings.
struct LandingRef {
    int level = 0;
    int area = 0;
    int landing = 0;
};

/// A connection that is no doorway.
struct Jump {
    LinkKind kind = LinkKind::stairs;
    LandingRef from{};
    LandingRef to{};
    bool passes_under = false;  ///< It goes down, along a hallway on a level of its own, and up.
};

struct Embedding {
    std::shared_ptr<ShapeStore> shapes;  ///< The drafts point to its drawings.
    std::vector<Draft> drafts;           ///< By level.
    std::vector<Jump> jumps;
};

/// A planar graph with the rooms and loops of the options, and nothing else.
[[nodiscard]] Result<RoomGraph> random_graph(const GenerateOptions& options, Rng& rng);

[[nodiscard]] Result<Embedding> embed_graph(const RoomGraph& graph, const GenerateOptions& options,
                                            Rng& rng);

/// Carves and furnishes every level, and links them. Levels for crossings come after the graph's
/// own.
[[nodiscard]] Result<std::vector<Level>> carve_embedding(Embedding embedding,
                                                         const GenerateOptions& options, Rng& rng);

[[nodiscard]] Result<Dungeon> build_from_graph(const RoomGraph& graph,
                                               const GenerateOptions& options);

}  // namespace edgewise::gen
