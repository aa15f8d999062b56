#pragma once

#include "edgewise/map/scenery.hpp"
#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats::battle {

/// A level as a virtual tabletop wants it. Walls and lights count from the picture's top left.
struct TableMap {
    Rect frame{};  ///< The tiles that the picture covers.
    int cell = 0;
    std::string picture{};  ///< The bytes of a file.
    Size pixels{};
    std::vector<FreeWall> walls{};
    std::vector<Light> lights{};
};

/// The backdrop is passed on untouched where it fits. With `whole_cells` it must fill its last row
/// and column to fit. Reports what no tabletop format holds, but no creatures if they go
/// `with_tokens`. It may throw a Refusal.
TableMap table_map_of(const Level& level, Target& target, bool whole_cells,
                      bool with_tokens = false);

}  // namespace edgewise::formats::battle
