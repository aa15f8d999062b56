#pragma once

#include <span>
#include <string>

#include "edgewise/map/level.hpp"

/// The facts of a map in plain English. North is up.
namespace edgewise::plan {

std::string compass_of(Dir dir);

/// Puts `with` in place of each `blank`.
std::string filled_in(std::string text, std::string_view blank, std::string_view with);

/// "against the north wall", "in the middle of the room"
std::string whereabouts(const Level& level, const Entity& thing);

/// "The room is 35 feet from east to west and 25 from north to south", with no full stop.
std::string size_in_words(const Level& level, const Room& room);

/// Those that it has of "6 pillars" and "windows facing north and east".
std::vector<std::string> masonry_in_words(const Level& level, const Room& room);

/// A room's name as it stands in a sentence: "the Guardroom", "Edda's rest".
std::string named_in_passing(const std::string& name);

}  // namespace edgewise::plan
