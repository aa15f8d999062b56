#include "edgewise/map/doors.hpp"

#include <fmt/core.h>

namespace edgewise {
namespace {

/// `change(Door&)` returns why it cannot be done, or nothing.
template <class Change>
Status change_door(Level& level, Edge edge, Change change) {
    const Door* door = level.layout().door_at(edge);
    if (door == nullptr) {
        return fail(Error::Kind::not_found, fmt::format("there is no door at {}", to_string(edge)));
    }
    Mark mark = *level.layout().mark_at(edge);
    if (const std::string refusal = change(mark.door); !refusal.empty()) {
        return fail(Error::Kind::blocked,
                    fmt::format("the door at {} {}", to_string(edge), refusal));
    }
    return mark.door == *door ? Status{} : level.set_mark(edge, std::move(mark));
}

}  // namespace

Status open_door(Level& level, Edge edge) {
    return change_door(level, edge, [](Door& door) -> std::string {
        if (door.state == DoorState::locked) return "is locked";
        door.state = DoorState::open;
        return {};
    });
}

Status force_door(Level& level, Edge edge) {
    return change_door(level, edge, [](Door& door) -> std::string {
        door.state = DoorState::open;
        return {};
    });
}

Status close_door(Level& level, Edge edge) {
    return change_door(level, edge, [](Door& door) -> std::string {
        if (door.broken()) return "is broken";
        if (door.state == DoorState::open) door.state = DoorState::closed;
        return {};
    });
}

Status lock_door(Level& level, Edge edge) {
    return change_door(level, edge, [](Door& door) -> std::string {
        if (door.broken()) return "is broken";
        door.state = DoorState::locked;
        return {};
    });
}

Status unlock_door(Level& level, Edge edge, std::string_view key) {
    return change_door(level, edge, [key](Door& door) -> std::string {
        if (door.state != DoorState::locked) return {};
        if (!door.key.empty() && door.key != key) return fmt::format("needs \"{}\"", door.key);
        door.state = DoorState::closed;
        return {};
    });
}

Status reveal_door(Level& level, Edge edge) {
    return change_door(level, edge, [](Door& door) -> std::string {
        door.secret = false;
        return {};
    });
}

Status damage_door(Level& level, Edge edge, int amount) {
    if (amount < 0) return fail(Error::Kind::invalid, "damage cannot be negative");
    return change_door(level, edge, [amount](Door& door) -> std::string {
        door.integrity = std::max(door.integrity - amount, 0);
        return {};
    });
}

}  // namespace edgewise
