#pragma once

#include "screens/session.hpp"

namespace edgewise::play {

/// One thing that the player can do now. Keys and buttons both come from these, so they agree.
struct Choice {
    std::string key{};  ///< "F", "Space", "F5"; empty for none.
    std::string label{};
    std::function<void()> act{};
    std::string about{};
    bool enabled = true;
    bool urged = false;  ///< Stands out: it is what this spot is for.
};
using Choices = std::vector<Choice>;

/// Those of the page that is up.
Choices choices_of(Session& session);

Choices map_choices(Session& session);
Choices fight_choices(Session& session);
Choices battle_choices(Session& session);
Choices pack_choices(Session& session);
Choices menu_choices(Session& session);
Choices ending_choices(Session& session);

/// In a fight on the map, does what the cursor shows.
void follow_intent(Session& session);

/// Plays the command, and is greyed out with the rules' reason if they would refuse it.
Choice command_choice(Session& session, std::string key, std::string label,
                      const game::Command& command, const std::string& about = {});

/// A line of the pack: an item in it, an item that a hero wears, or a skill for use on the map.
struct PackEntry {
    game::Verb verb;  ///< use, unequip or skill.
    std::string id;
    int hero = 0;
};
std::vector<PackEntry> pack_entries(const game::Game& game);

/// "+3 attack, -1 speed"
std::string describe(const game::Stats& stats);
/// The same, with its damage or healing.
std::string describe(const game::FieldKind& kind);
/// The key for the nth of some choices, from 1. Empty past 9.
std::string digit(std::size_t number);

/// `held` is for a key that repeats because it is held down.
void press(Session& session, const std::string& key, bool held = false);

}  // namespace edgewise::play
