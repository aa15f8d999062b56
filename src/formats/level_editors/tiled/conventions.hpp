#pragma once

#include "edgewise/formats/import_options.hpp"
#include "formats/level_editors/tiled/map.hpp"

namespace edgewise::formats::tiled {

/// Whether there is a property of that name, in any letter case, that is not false, 0 or empty.
bool has_flag(const Props& properties, std::string_view name);

/// What TiledOptions say about the parts of one map.
class Conventions {
public:
    /// Refuses options that name a layer which the map does not have.
    Conventions(const Map& map, TiledOptions options);

    bool gives_floor(const Layer& layer) const;
    bool is_solid(const Layer& layer) const;
    /// Whether it is solid for being named "Walls", though the map has a layer for collision.
    bool may_be_only_art(const Layer& layer) const;
    bool is_solid(TileRef tile) const;
    bool is_solid(const Object& object) const;
    /// By its properties, and if the options ask, by its collision shapes.
    Barred barred(TileRef tile) const;
    /// By solid properties for one side, such as "wall_left", and by lists of directions.
    Barred barred(const Props& properties) const;
    bool is_door(const Layer& layer) const;
    bool is_door(TileRef tile) const;
    bool is_door(const Object& object) const;

private:
    const Map& map_;
    TiledOptions options_;
};

}  // namespace edgewise::formats::tiled
