// What heroes can do in a fight, and with the pack.
#include <algorithm>

#include <fmt/core.h>

#include "screens/choices.hpp"

namespace edgewise::play {
namespace {

using game::Command;
using game::Verb;

bool heals_one(const game::Effect& effect) {
    return effect.heal > 0 && !effect.all;
}

/// The command once for each hero, who goes into `Command::*as`.
void offer_heroes(Session& session, Choices& choices, std::string_view deed, Command command,
                  int Command::* as) {
    const std::vector<game::Fighter>& heroes = session.game().state().heroes;
    for (std::size_t index = 0; index < heroes.size(); ++index) {
        command.*as = static_cast<int>(index);
        choices.push_back(command_choice(session, digit(index + 1),
                                         fmt::format("{} {}", deed, heroes[index].name), command));
    }
}

/// One that heals asks whom next; any other goes at the chosen foe.
Choice effect_choice(Session& session, std::string key, std::string label, Command command,
                     const game::Effect& effect, const std::string& about) {
    if (!heals_one(effect)) {
        command.target = session.selection.foe;
        return command_choice(session, std::move(key), std::move(label), command, about);
    }
    const int last = static_cast<int>(session.game().state().heroes.size()) - 1;
    while (command.target < last && !session.game().check(command)) ++command.target;
    Choice choice = command_choice(session, std::move(key), std::move(label), command, about);
    if (choice.enabled) choice.act = [&session, command] { session.selection.aiming = command; };
    return choice;
}

void offer_use(Session& session, Choices& choices, Command command, const game::Effect& effect) {
    if (heals_one(effect)) {
        offer_heroes(session, choices, "Heal", command, &Command::target);
        return;
    }
    if (effect.feat == game::Feat::break_door) {
        command.dir = session.selection.heading;
        for (int turns = 0; turns < 4 && !session.game().check(command); ++turns)
            command.dir = clockwise(command.dir);
    }
    choices.push_back(command_choice(session, "Space", "Use", command));
}

}  // namespace

Choices fight_choices(Session& session) {
    const game::Game& game = session.game();
    Choices choices;
    if (!game.state().combat) return choices;
    if (session.selection.aiming) {
        offer_heroes(session, choices, "Heal", *session.selection.aiming, &Command::target);
        choices.push_back({"Esc", "Cancel", [&session] { session.selection.aiming.reset(); }});
        return choices;
    }
    choices.push_back(command_choice(session, "Space", "Attack",
                                     {.verb = Verb::attack, .target = session.selection.foe},
                                     "Choose a foe with the arrow keys, or click one."));
    const game::Fighter& hero = game.state().fighter(game.state().combat->order.front());
    for (const std::string& id : game.catalogue().creature(hero.kind)->skills) {
        const game::Skill& skill = game.catalogue().skills.at(id);
        if (skill.rank > hero.rank || !skill.effect.serves_in(game::Fights::rows)) continue;
        choices.push_back(effect_choice(
            session, digit(choices.size()), fmt::format("{} ({})", skill.name, skill.cost),
            {.verb = Verb::skill, .id = id}, skill.effect, skill.about));
    }
    for (const auto& [id, count] : game.state().inventory) {
        const game::ItemKind& item = *game.catalogue().item(id);
        const game::Effect& effect = item.effect;
        if (!effect.serves_in(game::Fights::rows)) continue;
        choices.push_back(effect_choice(session, digit(choices.size()),
                                        fmt::format("{} ×{}", item.name, count),
                                        {.verb = Verb::use, .id = id}, effect, item.about));
    }
    choices.push_back(command_choice(session, "D", "Defend", {Verb::defend},
                                     "Half damage until the next turn, and +1 focus."));
    choices.push_back(command_choice(
        session, "R", "Change row", {Verb::change_row},
        "The back row is safe from blades, but strikes at half strength without range."));
    choices.push_back(
        command_choice(session, "F", "Flee", {Verb::flee}, "Likelier against slow foes."));
    return choices;
}

std::vector<PackEntry> pack_entries(const game::Game& game) {
    std::vector<PackEntry> entries;
    for (const auto& [id, count] : game.state().inventory) entries.push_back({Verb::use, id});
    for (int index = 0; index < std::ssize(game.state().heroes); ++index) {
        const game::Fighter& hero = game.state().heroes[index];
        for (const std::string& id : game.catalogue().creature(hero.kind)->skills) {
            const game::Skill& skill = game.catalogue().skills.at(id);
            const bool on_the_map = skill.effect.heal > 0 || skill.effect.feat != game::Feat::none;
            if (on_the_map && skill.rank <= hero.rank) entries.push_back({Verb::skill, id, index});
        }
        for (const auto& [slot, id] : hero.equipment) entries.push_back({Verb::unequip, id, index});
    }
    return entries;
}

Choices pack_choices(Session& session) {
    const game::Catalogue& catalogue = session.game().catalogue();
    const std::vector<PackEntry> entries = pack_entries(session.game());
    Choices choices;
    if (!entries.empty()) {
        const PackEntry& entry =
            entries[std::min<std::size_t>(session.selection.entry, entries.size() - 1)];
        const Command command{.verb = entry.verb, .id = entry.id, .hero = entry.hero};
        if (entry.verb == Verb::skill) {
            offer_use(session, choices, command, catalogue.skills.at(entry.id).effect);
        } else if (entry.verb == Verb::unequip) {
            choices.push_back(command_choice(session, "Space", "Take off", command));
        } else {
            const game::ItemKind& item = *catalogue.item(entry.id);
            if (item.type == game::ItemType::dungeon)
                offer_use(session, choices, command, item.effect);
            if (item.type == game::ItemType::equipment) {
                offer_heroes(session, choices, "Equip", {.verb = Verb::equip, .id = entry.id},
                             &Command::hero);
            }
            choices.push_back(
                command_choice(session, "D", "Drop", {.verb = Verb::drop, .id = entry.id}));
        }
    }
    choices.push_back({"Esc", "Close", [&session] { session.turn_to(std::nullopt); }});
    return choices;
}

}  // namespace edgewise::play
