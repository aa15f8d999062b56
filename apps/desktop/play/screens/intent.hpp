#pragma once

#include "edgewise/game/battle.hpp"
#include "screens/session.hpp"

namespace edgewise::play {

/// What a click or Space would do in a fight on the map, with the cursor where it is.
struct Intent {
    std::string label{};
    std::vector<game::Command> commands{};  ///< None if it would do nothing.
    game::Forecast ahead{};
    std::string refusal{};
};

Intent intent_of(const Session& session);

/// The hero, fallen or not, or the foe in sight that is on a tile.
std::optional<game::Who> fighter_at(const Session& session, Tile tile);

/// The legal forms of a command: one for each fighter or tile that it may be aimed at.
std::vector<game::Command> forms_of(const Session& session, const game::Command& command);

/// Where the cursor goes for one of those forms.
Tile mark_of(const Session& session, const game::Command& form);

/// "4–6", or "5".
std::string wounds_of(const game::Blow& blow);

/// "Fireball", "Shove".
std::string name_of(const game::Catalogue& catalogue, const game::Command& command);

}  // namespace edgewise::play
