#pragma once

#include <map>

#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/level.hpp"

namespace edgewise::detail {

/// The order in which players come to the rooms of a level. They go everywhere that they can before
/// they use a key, and look for secret doors last. Rooms that nothing leads to come at the end.
struct Tour {
    struct Stop {
        int turn = 0;
        std::optional<Gate> entry{};  ///< By which they first come in. A link has no direction.
        bool is_secret = false;       ///< They came through a secret door on their way here.
    };

    explicit Tour(const Level& level);

    std::vector<RoomId> order;
    std::map<RoomId, Stop> stops;
    /// Where each item, and each door's button, is first found.
    std::map<std::string, RoomId> items;
    std::map<Edge, RoomId> buttons;
};

}  // namespace edgewise::detail
