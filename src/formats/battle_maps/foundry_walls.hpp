#pragma once

#include "edgewise/map/scenery.hpp"
#include "formats/battle_maps/battle_maps.hpp"

/// The numbers of Foundry's wall fields, since its version 9.
namespace edgewise::formats::battle::foundry_code {

// move, sight, light and sound
inline constexpr int none = 0;
inline constexpr int limited = 10;
inline constexpr int blocks = 20;
inline constexpr int proximity = 30;
inline constexpr int distance = 40;

// door
inline constexpr int door = 1;
inline constexpr int secret_door = 2;

// ds
inline constexpr int open = 1;
inline constexpr int locked = 2;

// dir: the wall is not there for those who come from this side of the line from c[0,1] to c[2,3].
inline constexpr int passes_from_right = 1;
inline constexpr int passes_from_left = 2;

// grid.type; all above these are hexagons.
inline constexpr int gridless = 0;
inline constexpr int square = 1;

}  // namespace edgewise::formats::battle::foundry_code

namespace edgewise::formats::battle {

/// From 0 to `most`; `usual` if the field is absent.
int code_in(JsonFields& fields, std::string_view name, int usual, int most);

/// From the fields of any version.
FreeWall read_foundry_wall(JsonFields& fields, Point from, Point to);
/// Whether sight through it depends on distance or direction, as no edge's does.
bool blocks_sight_in_part(JsonFields& fields);

/// The codes of each wall that has to lie on this segment.
std::vector<Props> foundry_walls_for(const FreeWall& wall);

}  // namespace edgewise::formats::battle
