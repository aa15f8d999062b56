#pragma once

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/level.hpp"

/// A board that grows during play: 3x3 rooms joined by hallways four tiles long. Each side of a
/// room has at most one door, in its middle. The level itself is all the state there is, so a
/// saved board carries on as it would have.
namespace edgewise::board {

/// What one step added.
struct Growth {
    RoomId hallway = 0;
    RoomId room = 0;
};

/// Starts an empty level with a hallway at (0,0) that runs right or down, and a room at its end.
[[nodiscard]] Result<Growth> initialize(Level& level, Dir heading);
[[nodiscard]] Result<Growth> initialize(Level& level, Rng& rng);

/// Adds a hallway and a room beyond one side of a 3x3 room. A refusal changes nothing.
[[nodiscard]] Result<Growth> add_room(Level& level, RoomId from, Dir side);
/// The same from a random free side, in constant time on average.
[[nodiscard]] Result<Growth> add_room(Level& level, Rng& rng);

/// The sides of a room that add_room would accept.
std::vector<Dir> free_sides(const Level& level, RoomId room);

/// A board of that many 3x3 rooms, with its start in the first hallway and its exit in the last
/// room.
[[nodiscard]] Result<Level> grow(int rooms, Rng& rng);

}  // namespace edgewise::board
