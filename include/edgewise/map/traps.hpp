#pragma once

#include "edgewise/map/entity.hpp"

namespace edgewise {

/// A trap is an entity of kind "trap". Players do not know of it until its `props.found` is true.
inline bool is_hidden_trap(const Entity& entity) {
    if (entity.kind != "trap") return false;
    const Value* found = entity.props.find("found");
    return found == nullptr || *found != Value(true);
}

}  // namespace edgewise
