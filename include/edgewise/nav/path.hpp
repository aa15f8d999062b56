#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "edgewise/map/dungeon.hpp"

namespace edgewise {

enum class Outcome : std::uint8_t {
    found,
    no_route,
    start_blocked,  ///< The mover does not fit at the start.
    goal_blocked,   ///< It cannot stop at any goal.
    bad_rules,      ///< A rule or a budget is out of range, or an entity that is named is gone.
};

/// "start_blocked"
std::string_view to_string(Outcome outcome);
/// A phrase for a message: "the mover does not fit at the start".
std::string_view describe(Outcome outcome);

/// A way across one level.
struct Path {
    std::vector<Tile> tiles{};  ///< From start to goal, both included. Empty unless found.
    double cost = 0;
    Outcome outcome = Outcome::no_route;
};

/// A way through a dungeon. Two places in a row are neighbours, or the ends of a link.
struct Route {
    std::vector<Place> places{};
    double cost = 0;
    Outcome outcome = Outcome::no_route;
};

}  // namespace edgewise
