#pragma once

#include <vector>

#include "edgewise/map/level.hpp"

namespace edgewise {

/// The tiles whose centres lie inside a round or polygonal shape, and not on its line. One that
/// would share a side with no other is left out, unless all are so. The answer is worked out in
/// whole numbers, with corners taken to 1/256 tile, and is the same on every platform.
[[nodiscard]] Result<std::vector<Rect>> tiles_of_shape(const RoomShape& shape);

/// Makes a room of those tiles, which must all be void, and gives it the shape.
[[nodiscard]] Result<RoomId> add_shaped_room(Level& level, RoomShape shape);

/// Changes how a room's walls run, and none of its tiles. With nothing, they run along its edges.
[[nodiscard]] Status set_room_shape(Level& level, RoomId id, std::optional<RoomShape> shape);

}  // namespace edgewise
