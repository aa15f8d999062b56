#pragma once

#include <functional>
#include <optional>

#include "edgewise/grid/tile.hpp"

namespace edgewise::detail {

/// What a caller knows about a walk that MoveRules cannot say.
struct Guidance {
    /// What a legal step costs on top of its price, in whole steps. Nothing forbids the step.
    std::function<std::optional<int>(Tile from, Tile to)> extra_cost;
    std::function<bool(Tile)> is_goal;
};

}  // namespace edgewise::detail
