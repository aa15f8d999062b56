#include "edgewise/map/mark.hpp"

namespace edgewise {

bool Door::yields_to(DoorPolicy policy) const {
    if (state == DoorState::open || policy == DoorPolicy::all) return true;
    return policy == DoorPolicy::unlocked && state == DoorState::closed && !secret;
}

bool Mark::is_barrier() const {
    return kind == MarkKind::wall || kind == MarkKind::window || kind == MarkKind::low_wall;
}

bool Mark::blocks_sight() const {
    if (is_door()) return door.state != DoorState::open && (door.secret || !door.see_through);
    return kind == MarkKind::wall || kind == MarkKind::curtain;
}

std::string_view to_string(MarkKind kind) {
    return mark_kind_names[static_cast<std::size_t>(kind)];
}

std::string_view to_string(DoorState state) {
    return door_state_names[static_cast<std::size_t>(state)];
}

}  // namespace edgewise
