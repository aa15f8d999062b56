#pragma once

#include <optional>
#include <set>

#include "edgewise/map/detail/knowledge.hpp"

/// Which tiles show stairs, and which way those lead.
namespace edgewise::detail {

/// Stairs that lead off the map: steps with no direction, or on the start or an exit.
std::set<Tile> stairwells_in(const Level& level, const Knowledge& known, Rect area);

/// For a stairwell, or for stairs with a link. Where the levels' numbers do not say, only those on
/// the start lead up.
bool leads_up(const Level& level, Tile tile, const std::optional<Link>& link = {},
              std::optional<int> level_index = {});

}  // namespace edgewise::detail
