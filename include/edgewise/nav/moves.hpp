#pragma once

#include <optional>
#include <span>
#include <vector>

#include "edgewise/map/level.hpp"
#include "edgewise/nav/move_rules.hpp"

/// Walking an entity step by step. The entity is the mover, whatever the rules name, and a
/// blocking one always avoids other entities.
namespace edgewise {

/// What a proposed move would do.
struct Move {
    std::optional<Obstacle> obstacle{};  ///< What stops it; nothing if it is legal.
    int steps = 0;                       ///< Legal steps, and so the index of the one that fails.
    Tile end{};                          ///< Where those steps lead.
    double cost = 0;                     ///< Of those steps.
    std::vector<Edge> doors{};           ///< The doors that they open, in order.

    bool legal() const { return !obstacle; }
};

/// Changes nothing. An Error means that the question was wrong (a stale id, Dir::none, bad rules),
/// not that the way is blocked.
[[nodiscard]] Result<Move> check_moves(const Level& level, EntityId id, std::span<const Dir> steps,
                                       const MoveRules& rules = {});

/// The same for a list of neighbouring tiles, diagonals too, that starts where the entity stands.
[[nodiscard]] Result<Move> check_path(const Level& level, EntityId id, std::span<const Tile> tiles,
                                      const MoveRules& rules = {});

/// Opens the doors, moves the entity and turns it along its last step; or, if any step fails,
/// changes nothing and names that step.
[[nodiscard]] Result<Move> apply_moves(Level& level, EntityId id, std::span<const Dir> steps,
                                       const MoveRules& rules = {});
[[nodiscard]] Result<Move> apply_path(Level& level, EntityId id, std::span<const Tile> tiles,
                                      const MoveRules& rules = {});

}  // namespace edgewise
