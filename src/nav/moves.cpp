#include "edgewise/nav/moves.hpp"

#include <fmt/core.h>

#include "edgewise/map/doors.hpp"
#include "nav/mover.hpp"

namespace edgewise {
namespace {

std::optional<Obstacle> entity_in_the_way(const nav::Mover& mover, Tile tile, bool stopping) {
    if (!mover.passability.avoids_any()) return std::nullopt;
    const Entities& entities = mover.level->entities();
    const Rect footprint = mover.footprint_at(tile);
    for (const EntityId id : entities.in(footprint)) {
        const Entity& other = *entities.find(id);
        if (other.blocking && mover.is_blocked_by(id, stopping)) {
            return Obstacle{Obstacle::Kind::entity, other.footprint().clipped(footprint).corner(),
                            std::nullopt, id};
        }
    }
    return std::nullopt;
}

std::optional<Obstacle> obstacle_to_step(const nav::Mover& mover, Tile from, Tile to) {
    if (const Dir dir = direction(from, to); dir != Dir::none) {
        const auto obstacle = mover.passability.obstacle_to_step(*mover.level, from, dir);
        return obstacle ? obstacle : entity_in_the_way(mover, to, false);
    }
    for (const Tile via : {Tile{to.x, from.y}, Tile{from.x, to.y}}) {
        if (auto obstacle = obstacle_to_step(mover, from, via)) return obstacle;
        if (auto obstacle = obstacle_to_step(mover, via, to)) return obstacle;
    }
    return std::nullopt;
}

Move walk(const nav::Mover& mover, std::span<const Tile> tiles) {
    Move move{.end = tiles.front()};
    nav::Cost total = 0;
    bool odd = false;
    for (const Tile to : tiles.subspan(1)) {
        move.obstacle = obstacle_to_step(mover, move.end, to);
        if (!move.obstacle && move.steps + 2 == std::ssize(tiles)) {
            move.obstacle = entity_in_the_way(mover, to, true);
        }
        if (move.obstacle) break;

        std::vector<Edge> doors;
        mover.for_each_shut_door(move.end, to, [&](Edge door) {
            if (std::ranges::count(move.doors, door) == 0) doors.push_back(door);
        });
        const bool diagonal = direction(move.end, to) == Dir::none;
        const auto price = mover.price(to, diagonal, odd, static_cast<int>(doors.size()));
        if (!price) {
            move.obstacle = {Obstacle::Kind::door, to, doors.front()};
            break;
        }
        total += *price;
        odd = odd != diagonal;
        move.doors.insert(move.doors.end(), doors.begin(), doors.end());
        move.end = to;
        ++move.steps;
    }
    move.cost = nav::to_length(total, mover.rules.diagonal);
    return move;
}

Result<std::vector<Tile>> tiles_along(const Level& level, EntityId id, std::span<const Dir> steps) {
    const Result<const Entity*> entity = level.entities().get(id);
    if (!entity) return fail(entity.error());
    std::vector<Tile> tiles{(*entity)->at};
    for (const Dir dir : steps) {
        if (dir == Dir::none) {
            return fail(Error::Kind::invalid,
                        fmt::format("step {} has no direction", tiles.size()));
        }
        tiles.push_back(tiles.back() + dir);
    }
    return tiles;
}

Status check_is_walk(Tile start, std::span<const Tile> tiles, Moves moves) {
    if (tiles.empty() || tiles.front() != start) {
        return fail(Error::Kind::invalid,
                    fmt::format("the path must start where the entity is, {}", to_string(start)));
    }
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        const Tile from = tiles[i - 1];
        const bool one_step = moves == Moves::four
                                  ? direction(from, tiles[i]) != Dir::none
                                  : tiles[i] != from && Rect::at(from).grown(1).contains(tiles[i]);
        if (!one_step) {
            return fail(Error::Kind::invalid, fmt::format("{} to {} is not one step",
                                                          to_string(from), to_string(tiles[i])));
        }
    }
    return {};
}

/// After a diagonal it faces left or right, as sprites do.
Dir facing_after(Tile from, Tile to) {
    return direction(from, to.x != from.x ? Tile{to.x, from.y} : to);
}

}  // namespace

Result<Move> check_path(const Level& level, EntityId id, std::span<const Tile> tiles,
                        const MoveRules& rules) {
    const Result<const Entity*> entity = level.entities().get(id);
    if (!entity) return fail(entity.error());
    MoveRules own = rules;
    own.mover = id;
    own.avoid_entities = (*entity)->blocking;
    return own.validate()
        .and_then([&] { return check_is_walk((*entity)->at, tiles, rules.moves); })
        .map([&] { return walk(*nav::Mover::resolve(level, own), tiles); });
}

Result<Move> check_moves(const Level& level, EntityId id, std::span<const Dir> steps,
                         const MoveRules& rules) {
    return tiles_along(level, id, steps).and_then([&](const std::vector<Tile>& tiles) {
        return check_path(level, id, tiles, rules);
    });
}

Result<Move> apply_path(Level& level, EntityId id, std::span<const Tile> tiles,
                        const MoveRules& rules) {
    Result<Move> move = check_path(level, id, tiles, rules);
    if (!move || tiles.size() == 1) return move;
    if (move->obstacle) {
        return fail(Error::Kind::blocked, fmt::format("step {} is stopped by {}", move->steps + 1,
                                                      to_string(*move->obstacle)));
    }
    const Result<Edit> applied = level.record([&]() -> Status {
        for (const Edge door : move->doors) {
            if (Status ok = force_door(level, door); !ok) return ok;
        }
        Entity moved = *level.entities().find(id);
        moved.at = move->end;
        moved.facing = facing_after(tiles[tiles.size() - 2], tiles.back());
        return level.update_entity(id, std::move(moved));
    });
    return applied ? move : fail(applied.error());
}

Result<Move> apply_moves(Level& level, EntityId id, std::span<const Dir> steps,
                         const MoveRules& rules) {
    return tiles_along(level, id, steps).and_then([&](const std::vector<Tile>& tiles) {
        return apply_path(level, id, tiles, rules);
    });
}

}  // namespace edgewise
