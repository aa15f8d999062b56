#include "edgewise/map/obstacle.hpp"

#include <fmt/core.h>

namespace edgewise {
namespace {

/// Names what stops a step that is known to be illegal.
Obstacle blame(const Layout& layout, Tile from, Dir dir) {
    const Tile to = from + dir;
    if (!layout.is_tile_valid(to)) return {Obstacle::Kind::void_tile, to};
    const Edge edge = Edge::of(from, dir);
    const Mark* mark = layout.mark_at(edge);
    if (mark == nullptr || mark->is_barrier() || mark->door.secret) {
        return {Obstacle::Kind::wall, to, edge};
    }
    return {mark->one_way == opposite(dir) ? Obstacle::Kind::one_way : Obstacle::Kind::door, to,
            edge};
}

}  // namespace

std::string to_string(const Obstacle& obstacle) {
    const std::string place = obstacle.edge ? to_string(*obstacle.edge) : to_string(obstacle.tile);
    switch (obstacle.kind) {
        case Obstacle::Kind::void_tile: return "void at " + place;
        case Obstacle::Kind::wall: return "a wall at " + place;
        case Obstacle::Kind::door: return "a shut door at " + place;
        case Obstacle::Kind::one_way: return "a one-way edge at " + place;
        case Obstacle::Kind::entity: break;
    }
    return fmt::format("{} at {}", to_string(obstacle.entity.value_or(EntityId{})), place);
}

std::optional<Obstacle> obstacle_in(const Layout& layout, Rect footprint, DoorPolicy doors) {
    // The corner first: that is void for any coordinate wild enough to overflow below.
    if (!layout.is_tile_valid(footprint.corner())) {
        return Obstacle{Obstacle::Kind::void_tile, footprint.corner()};
    }
    for (const Tile tile : footprint) {
        for (const Dir dir : {Dir::right, Dir::down}) {
            if (!footprint.contains(tile + dir) || layout.is_passable(tile, dir, doors) ||
                layout.is_passable(tile + dir, opposite(dir), doors)) {
                continue;
            }
            Obstacle obstacle = blame(layout, tile, dir);
            // An edge that blocks both ways does so by being shut, not by its direction.
            if (obstacle.kind == Obstacle::Kind::one_way) obstacle.kind = Obstacle::Kind::door;
            return obstacle;
        }
    }
    return std::nullopt;
}

std::optional<Obstacle> obstacle_ahead(const Layout& layout, Rect footprint, Dir dir,
                                       DoorPolicy doors) {
    if (dir == Dir::none) return std::nullopt;
    for (const Tile tile : footprint) {
        if (!layout.is_passable(tile, dir, doors)) return blame(layout, tile, dir);
    }
    return obstacle_in(layout, footprint.moved(offset(dir)), doors);
}

}  // namespace edgewise
