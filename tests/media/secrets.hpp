#pragma once

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/dungeon.hpp"

namespace edgewise {

/// Adds secrets of every kind to a dungeon whose first level has a start, and changes nothing that
/// players may know. The words that it uses all hold "SECRET". `rock` is the room that stands for
/// solid rock on a battle map.
void add_secrets(Dungeon& dungeon, Rng& rng, std::optional<RoomId> rock = {});

/// A small PNG of one colour.
std::shared_ptr<const std::string> plain_png(Size size, std::uint32_t rgb);

}  // namespace edgewise
