#pragma once

#include "edgewise/game/detail/fields.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/map/obstacle.hpp"
#include "edgewise/media/print.hpp"
#include "edgewise/nav/move_rules.hpp"
#include "edgewise/nav/path.hpp"

/// What Python calls the values of each enum, in their order.
namespace edgewise::python {

using game::detail::Names;
using game::detail::names_of;

inline Names names_of(MarkKind) {
    return mark_kind_names;
}
inline Names names_of(DoorState) {
    return door_state_names;
}
inline Names names_of(LinkKind) {
    return link_kind_names;
}
inline Names names_of(Style) {
    return style_names;
}
inline Names names_of(game::EventKind) {
    return game::event_kind_names;
}

inline Names names_of(DoorPolicy) {
    static constexpr auto names = std::to_array<std::string_view>({"as_is", "unlocked", "all"});
    return names;
}
inline Names names_of(Diagonal) {
    static constexpr auto names =
        std::to_array<std::string_view>({"euclidean", "equal", "alternating"});
    return names;
}
inline Names names_of(Obstacle::Kind) {
    static constexpr auto names =
        std::to_array<std::string_view>({"void", "wall", "door", "one_way", "entity"});
    return names;
}
inline Names names_of(Paper) {
    static constexpr auto names = std::to_array<std::string_view>({"a4", "letter"});
    return names;
}
inline Names names_of(Square) {
    static constexpr auto names = std::to_array<std::string_view>({"1in", "25mm"});
    return names;
}
inline Names names_of(Error::Kind) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"invalid", "blocked", "not_found", "limit", "syntax", "newer_version", "io"});
    return names;
}

}  // namespace edgewise::python
