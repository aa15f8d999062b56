#pragma once

#include "edgewise/formats/import_options.hpp"
#include "formats/level_editors/tiled/art_reader.hpp"
#include "formats/level_editors/tiled/loader.hpp"

namespace edgewise::formats::tiled {

/// A map made in Tiled: its floor, walls and doors, found by the options' conventions.
Layout find_layout(const Map& map, const TiledOptions& options, Taken& taken, Remarks& remarks);

/// Its start, exits, notes and entities.
void find_things(const Map& map, ArtReader& art, Level& level, Taken& taken, Remarks& remarks);

/// Adds the objects that mean nothing to us to the level's `props`.
void keep_other_objects(const Map& map, const Taken& taken, Level& level, Remarks& remarks);

/// A level of the native file, and for each pointer into it the object that the row came from.
struct NativeLevel {
    Props fields{};
    std::map<std::string, const Object*> sources{};
};

/// A map that we wrote, as its objects now stand.
NativeLevel read_own_objects(const Map& map, Taken& taken, Remarks& remarks);

/// Either kind, with the further levels that one of ours names.
Dungeon read_maps(const Element& root, const std::filesystem::path& file, Resolver& files,
                  const TiledOptions& options, Remarks& remarks);

}  // namespace edgewise::formats::tiled
