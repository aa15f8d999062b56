#include <algorithm>

#include <fmt/core.h>

#include "screens/choices.hpp"

namespace edgewise::play {
namespace {

using game::Command;
using game::Verb;

std::string stairs_label(const game::Exploration& exploration) {
    const auto& link = exploration.level().contents_at(exploration.position()).link;
    if (link && link->kind != LinkKind::stairs) return "Go through";
    if (link)
        return destination(*link, exploration.level_index).level < exploration.level_index
                   ? "Go back up"
                   : "Take the stairs";
    return "Take the exit";
}

/// What Space does: the one thing that this tile is for, else nothing for a tick.
Choice main_choice(Session& session) {
    for (const auto& [verb, label] : {std::pair<Verb, std::string>{Verb::pick_up, "Pick up"},
                                      {Verb::press, "Press the button"},
                                      {Verb::take_stairs, stairs_label(session.exploration())}}) {
        Choice choice = command_choice(session, "Space", label, {verb});
        const std::vector<Command>& done = session.game().record().commands;
        choice.urged = verb != Verb::press || done.empty() || done.back().verb != verb;
        if (choice.enabled) return choice;
    }
    return command_choice(session, "Space", "Wait", {Verb::wait}, "Lets the monsters move.");
}

/// Offers a verb towards where the party last headed, else in the first direction that it can go.
void offer_aimed(Session& session, Choices& choices, const char* key, const char* name,
                 Command command, const char* about) {
    command.dir = session.selection.heading;
    for (int turns = 0; turns < 4; ++turns, command.dir = clockwise(command.dir)) {
        if (!session.game().check(command)) continue;
        choices.push_back(command_choice(
            session, key, fmt::format("{} {}", name, to_string(command.dir)), command, about));
        return;
    }
}

}  // namespace

Choices map_choices(Session& session) {
    const game::Exploration& exploration = session.exploration();
    Choices choices{main_choice(session)};
    for (const Command& shot : session.game().commands()) {
        if (shot.verb != Verb::attack) continue;
        choices.push_back(command_choice(session, "T", "Attack", shot,
                                         "Starts the fight from here. Unaware foes miss a round."));
        choices.back().urged = true;
        break;
    }
    choices.push_back({"X", "Explore", [&session] { session.set_out(std::nullopt); },
                       "Walks to the nearest loot or unseen place, until something happens."});
    choices.push_back(command_choice(session, "F", "Search", {Verb::search},
                                     "Finds the secret doors and traps within three tiles."));
    const game::Catalogue& catalogue = session.game().catalogue();
    const bool spare_gear =
        std::ranges::any_of(session.game().state().inventory, [&](const auto& entry) {
            const std::string& slot = catalogue.item(entry.first)->slot;
            return !slot.empty() && std::ranges::any_of(session.game().state().heroes,
                                                        [&](const game::Fighter& hero) {
                                                            return !hero.equipment.contains(slot);
                                                        });
        });
    choices.push_back({"I", spare_gear ? "Pack: new gear" : "Pack",
                       [&session] { session.turn_to(Page::pack); },
                       "Items, equipment, healing and rows.", true, spare_gear});

    for (const Tile exit : exploration.level().details().exits()) {
        if (!exploration.fog().explored.contains(exit) || exit == exploration.position()) continue;
        choices.push_back({"G", "Go to exit", [&session, exit] { session.set_out(exit); }});
        break;
    }
    offer_aimed(session, choices, "C", "Close", {Verb::close},
                "Only some monsters can open a door.");
    offer_aimed(session, choices, "B", "Bash", {Verb::bash}, "It is loud, and a door bruises.");
    offer_aimed(session, choices, "R", "Add a room", {Verb::add_room},
                "A new hallway and room, and whatever is in it.");
    return choices;
}

}  // namespace edgewise::play
