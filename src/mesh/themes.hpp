#pragma once

#include <string_view>
#include <vector>

#include "edgewise/map/level.hpp"

namespace edgewise::mesh {

/// The theme and the ground of the tiles in an area. Void takes those of floor beside it, since a
/// wall or a shaped floor may reach into it.
class Themes {
public:
    static constexpr int widest = 126;  ///< Of an area.

    Themes(const Level& level, Rect area);

    std::string_view at(Tile tile) const;
    std::string_view ground_at(Tile tile) const { return level_.ground().at(floor_near(tile)); }

private:
    Tile floor_near(Tile tile) const;

    const Level& level_;
    Rect area_;
    std::vector<std::string_view> themes_;  ///< Empty if no tile has one.
};

}  // namespace edgewise::mesh
