#pragma once

#include "edgewise/map/dungeon.hpp"

namespace edgewise {

/// For each level, the floor that players may know of: all but what lies only behind secret doors,
/// and the alcoves that those doors stand in. "Behind" is as seen from the start, or where there
/// is none, from the largest part.
std::vector<TileMask> public_floor(const Dungeon& dungeon);

/// A dungeon to hand to players: the public floor, with its walls, doors, stairs and furniture.
/// It has no notes, properties, monsters, traps, items or buttons; secret doors are walls, locks do
/// not show, and rooms and entities have new ids.
///
/// A backdrop would show what was hidden, so a level that lost floor loses its backdrop too.
/// player_handout() in media/backdrop.hpp paints it over instead.
[[nodiscard]] Result<Dungeon> player_version(const Dungeon& dungeon);

}  // namespace edgewise
