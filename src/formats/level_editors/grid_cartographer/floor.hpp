#pragma once

#include "edgewise/map/dungeon.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/level_editors/remarks.hpp"

namespace edgewise::formats::cartographer {

/// One floor of a region, and the markers that lead to the others.
struct Floor {
    int index = 0;  ///< Negative for basements.
    Level level{};
    std::vector<Tile> ups{};  ///< Each in reading order.
    std::vector<Tile> downs{};
    std::vector<Tile> pits{};

    std::string place(Tile tile) const;  ///< "(3,4) on floor -1"
};

/// The box round its cells, without reading them.
Rect measure_floor(const detail::JsonNode& node);

/// With `y_up`, each y is negated, so that the floor looks as it was drawn.
Floor read_floor(const detail::JsonNode& node, bool y_up, Remarks& remarks);

}  // namespace edgewise::formats::cartographer
