#pragma once

#include "check/survey.hpp"

/// The checks that need a search of their own. Each adds to `problems`.
namespace edgewise::checking {

/// Steps after which no play reaches a goal. With no exits, the goal is the start. Returns whether
/// it added any.
bool find_traps(const Survey& survey, int start, const std::vector<Place>& exits,
                bool through_secrets, std::vector<Problem>& problems);

/// Rooms that a 1x1 creature reaches and a larger one does not.
void find_narrow_rooms(const Survey& survey, const Survey::Spread& reached, Place start, Size fit,
                       std::vector<Problem>& problems);

}  // namespace edgewise::checking
