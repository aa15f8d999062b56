#pragma once

#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/dungeon.hpp"
#include "edgewise/store/detail/records.hpp"

/// The parts of the native file that only drawing and export use.
namespace edgewise::store {

/// Fields of the file itself, since levels may share a picture.
void read_assets(const detail::RecordReader& reader, detail::JsonFields& file, Dungeon& dungeon);
void write_assets(detail::RecordWriter& out, const Dungeon& dungeon);

/// One row of a level's "fog". The writer finds it open, and closes it.
void read_fog(const detail::RecordReader& reader, detail::JsonFields given, Level& level);
void write_fog(detail::RecordWriter& out, const std::string& faction, const Fog& fog);

}  // namespace edgewise::store

namespace edgewise::detail {

void read_json(const JsonNode& node, ArtCell& cell);
void write_json(JsonWriter& json, ArtCell cell);
void read_json(const JsonNode& node, ArtPatch& patch);
void write_json(JsonWriter& json, const ArtPatch& patch);
template <>
inline constexpr bool takes_a_line<ArtPatch> = true;

}  // namespace edgewise::detail
