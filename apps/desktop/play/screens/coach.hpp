#pragma once

#include <set>

#include "edgewise/game/game.hpp"

namespace edgewise::play {

struct Lesson {
    std::string_view title;
    std::string_view text;
};

/// Whether it is the tutorial for fights on the map.
bool teaches(const game::Game& game);

/// In a tutorial's fight on the map: the first lesson that bears on this hero's turn, and has not
/// been `taught`. It is added to those.
std::optional<Lesson> next_lesson(const game::Game& game, std::set<std::string_view>& taught);

}  // namespace edgewise::play
