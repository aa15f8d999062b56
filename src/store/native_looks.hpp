#pragma once

#include "edgewise/map/dungeon.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

/// The fields of the native file that only drawing and export use.
namespace edgewise::store {

/// Fields of the file itself, since levels may share a picture.
void read_assets(detail::JsonFields& file, Dungeon& dungeon);
void write_assets(detail::JsonWriter& json, const Dungeon& dungeon);

/// Fields of a level.
void read_art_layers(detail::JsonFields& fields, Level& level);
void write_art_layers(detail::JsonWriter& json, const Level& level);
void read_scenery(detail::JsonFields& fields, Level& level);
void write_scenery(detail::JsonWriter& json, const Level& level);

}  // namespace edgewise::store
