#pragma once

#include "edgewise/game/game.hpp"

/// Finds the party's way by what it knows: over explored tiles, through doors that it can open,
/// and round props, teleporters, pits and, where it can, sleepers and the traps that it has found.
///
/// A door takes a command or two without moving the party, and monsters move, so play the first
/// step and ask again. Each is empty when there is no way, or the party is not exploring.
namespace edgewise::game {

std::vector<Dir> route_to(const Game& game, Tile goal);

/// To the nearest other tile that is worth a visit: one with an item or a button still to press,
/// or one not yet seen.
std::vector<Dir> route_onward(const Game& game);

/// The monsters that the party sees, in order of id.
std::vector<EntityId> monsters_in_sight(const Game& game);

}  // namespace edgewise::game
