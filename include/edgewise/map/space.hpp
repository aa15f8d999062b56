#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "edgewise/map/level.hpp"

namespace edgewise {

/// A tile as its room counts it: (0,0) is the bottom left of the room's box, and y grows upward.
struct RoomCoord {
    RoomId room = 0;
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const RoomCoord&, const RoomCoord&) = default;
};

/// Refused unless that room has that tile.
[[nodiscard]] Result<Tile> to_world(const Layout& layout, RoomCoord coord);
/// Refused for void.
[[nodiscard]] Result<RoomCoord> to_local(const Layout& layout, Tile tile);

/// One step, into the next room's frame when it crosses a door; or what is in the way.
[[nodiscard]] Result<RoomCoord> step(const Layout& layout, RoomCoord from, Dir dir,
                                     DoorPolicy doors = DoorPolicy::as_is);

/// Entities by room-local coordinate. An added entity gets its top left tile there.
[[nodiscard]] Result<EntityId> add_entity_at(Level& level, RoomCoord coord, Entity entity);
std::optional<EntityId> entity_at(const Level& level, RoomCoord coord);
[[nodiscard]] Status remove_entity_at(Level& level, RoomCoord coord);

/// One tile and its surroundings, at the time of asking.
struct Space {
    std::optional<RoomId> room{};  ///< Nothing for void.
    std::vector<Dir> doors{};      ///< The sides that have one; its id is Edge::of(tile, side).
    std::vector<Dir> moves{};      ///< Straight steps that walls and doors allow as they are.
    std::optional<EntityId> entity{};
};

Space space_at(const Level& level, Tile tile);

}  // namespace edgewise
