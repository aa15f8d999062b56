#pragma once

#include <map>
#include <optional>
#include <set>

#include "edgewise/map/contents.hpp"
#include "edgewise/map/entity.hpp"
#include "edgewise/map/mark.hpp"

namespace edgewise::detail {

/// Where what a faction remembers is no longer so. Everywhere else its memory is the level itself,
/// so it costs nothing until something changes out of sight. The Level keeps it up to date.
struct Memory {
    std::map<Edge, std::optional<Mark>> marks{};  ///< Nothing for an edge that had no mark.
    std::map<Tile, Contents> contents{};
    std::multimap<EntityId, Entity> gone{};  ///< Props that have since moved, changed or left.
    std::set<EntityId> unnoticed{};          ///< Props that have come to remembered tiles.

    friend bool operator==(const Memory&, const Memory&) = default;
};

}  // namespace edgewise::detail
