#pragma once

#include "gen/stages/furnisher.hpp"
#include "gen/stock/casting.hpp"
#include "gen/stock/writer.hpp"

namespace edgewise::gen {

/// What every room of a dungeon is stocked from.
struct Premise {
    const detail::ThemeData& theme;
    const detail::ThemeHolder& holder;
    Writer& writer;
    Rng& rng;
};

// Each fills one area of a traced level, and adds nothing of a sort that is there already.

[[nodiscard]] Status furnish_room(Building& building, int area, const CastRoom& room,
                                  const Premise& premise);
/// Creatures, traps and treasure. `danger` is the rank that suits the room.
[[nodiscard]] Status people_room(Building& building, int area, const CastRoom& room, int danger,
                                 const Premise& premise);

/// Gives each locked or secret door beside a room the clues that it needs.
[[nodiscard]] Status add_clues(Level& level, RoomId room, const Premise& premise);

}  // namespace edgewise::gen
