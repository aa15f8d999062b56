#pragma once

#include "formats/level_editors/ldtk/conventions.hpp"
#include "formats/level_editors/ldtk/pictures.hpp"
#include "formats/level_editors/ldtk/things.hpp"

namespace edgewise::formats::ldtk {

/// What all the levels of a project share while they are read.
struct Project {
    const Definitions& definitions;
    const Conventions& conventions;
    Pictures& pictures;
    Remarks& remarks;
    std::int64_t listed_tiles = 0;  ///< Under all layers and entities so far.
};

/// The tiles of a level. A part of one at the right or bottom counts as whole.
Rect box_of_level(const JsonNode& level, int tile_size);

/// Adds its entities to `things`.
Level read_level(const JsonNode& node, Project& project, std::vector<Thing>& things);

}  // namespace edgewise::formats::ldtk
