#pragma once

#include "edgewise/map/entity.hpp"

namespace edgewise {

/// A trap is an entity of kind "trap". Players do not know of it until its `props.found` is true.
bool is_hidden_trap(const Entity& entity);

}  // namespace edgewise
