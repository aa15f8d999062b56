#pragma once

#include "edgewise/game/game.hpp"

/// Bots for fights on the map, which know only what a screen would show. They weigh blows,
/// skills and potions in the same way.
namespace edgewise::game {

/// Makes for the nearest foe, and strikes from the first tile that it can.
Command charge(const Game& game);

/// Charges, and knows nothing of skills or potions.
Command only_attack(const Game& game);

/// Weighs each tile by what it could do from there and what could be done to it. So it keeps to
/// cover and doorways, and lets foes come. It holds a door to give the party a breather.
Command take_cover(const Game& game);

}  // namespace edgewise::game
