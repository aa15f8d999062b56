#pragma once

#include "check/plays.hpp"

/// The checks that have a file of their own. Each adds to `problems`.
namespace edgewise::checking {

/// Keys and floor that cannot be reached.
void find_lost_keys(const Survey& survey, const Reachable& reached, std::vector<Problem>& problems);
void find_lost_floor(const Survey& survey, const Reachable& reached, Place start,
                     std::vector<Problem>& problems);
/// Returns the exits that end the dungeon, or nothing if a level's exit cannot be reached.
std::optional<std::vector<Place>> find_lost_exits(const Survey& survey, const Reachable& reached,
                                                  const Reachable& without_secrets, Place start,
                                                  std::vector<Problem>& problems);

/// Steps after which no play reaches a goal. With no exits, the goal is the start. Returns whether
/// it added any.
bool find_traps(Player& player, const Reachable& reached, Place start,
                const std::vector<Place>& exits, std::vector<Problem>& problems);

/// Rooms that a 1x1 creature reaches and a larger one does not.
void find_narrow_rooms(const Survey& survey, const Reachable& reached, Place start, Size fit,
                       std::vector<Problem>& problems);

}  // namespace edgewise::checking
