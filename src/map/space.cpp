#include "edgewise/map/space.hpp"

#include <fmt/core.h>

namespace edgewise {

Result<Tile> to_world(const Layout& layout, RoomCoord coord) {
    const std::optional<Room> room = layout.room(coord.room);
    if (!room) return fail(Error::Kind::not_found, fmt::format("there is no room {}", coord.room));
    const Tile local{coord.x, coord.y};
    if (Rect::at({}, room->box.size()).contains(local)) {
        const Tile tile = room->origin() + Tile{coord.x, -coord.y};
        if (layout.room_at(tile) == coord.room) return tile;
    }
    return fail(Error::Kind::not_found,
                fmt::format("room {} has no tile at its {}", coord.room, to_string(local)));
}

Result<RoomCoord> to_local(const Layout& layout, Tile tile) {
    const std::optional<RoomId> id = layout.room_at(tile);
    if (!id) return fail(Error::Kind::not_found, fmt::format("{} is void", to_string(tile)));
    const Tile origin = layout.room(*id)->origin();
    return RoomCoord{*id, tile.x - origin.x, origin.y - tile.y};
}

Result<RoomCoord> step(const Layout& layout, RoomCoord from, Dir dir, DoorPolicy doors) {
    return to_world(layout, from).and_then([&](Tile tile) -> Result<RoomCoord> {
        if (const auto obstacle = obstacle_ahead(layout, Rect::at(tile), dir, doors)) {
            return fail(Error::Kind::blocked,
                        fmt::format("cannot step {}: {}", to_string(dir), to_string(*obstacle)));
        }
        return to_local(layout, tile + dir);
    });
}

Result<EntityId> add_entity_at(Level& level, RoomCoord coord, Entity entity) {
    return to_world(level.layout(), coord).and_then([&](Tile tile) {
        entity.at = tile;
        return level.add_entity(std::move(entity));
    });
}

std::optional<EntityId> entity_at(const Level& level, RoomCoord coord) {
    const Result<Tile> tile = to_world(level.layout(), coord);
    return tile ? level.entities().at(*tile) : std::nullopt;
}

Status remove_entity_at(Level& level, RoomCoord coord) {
    return to_world(level.layout(), coord).and_then([&](Tile tile) {
        return level.remove_entity_at(tile);
    });
}

Space space_at(const Level& level, Tile tile) {
    const Layout& layout = level.layout();
    Space space{.room = layout.room_at(tile), .entity = level.entities().at(tile)};
    if (!space.room) return space;
    for (const Dir dir : all_dirs) {
        if (layout.door_at(Edge::of(tile, dir)) != nullptr) space.doors.push_back(dir);
        if (layout.is_passable(tile, dir)) space.moves.push_back(dir);
    }
    return space;
}

}  // namespace edgewise
