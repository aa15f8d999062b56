// What a hero can do in a fight on the map.
#include <algorithm>

#include <fmt/core.h>

#include "screens/choices.hpp"
#include "screens/intent.hpp"

namespace edgewise::play {
namespace {

using game::Aimed;
using game::Command;
using game::Verb;

/// Where Tab goes: those that the command being aimed could reach, or else every foe in sight.
std::vector<Tile> marks_of(const Session& session) {
    std::vector<Tile> marks;
    const std::optional<Command>& aiming = session.selection.aiming;
    const Aimed aimed = aiming ? game::aimed_at(session.game(), *aiming) : Aimed::tile;
    if (aimed == Aimed::tile) {
        for (const int foe : game::foes_in_sight(session.game()))
            marks.push_back(*session.game().state().combat->foes[foe].at);
    } else {
        for (const Command& form : forms_of(session, *aiming))
            marks.push_back(mark_of(session, form));
    }
    return marks;
}

void point_at_next_mark(Session& session) {
    const std::vector<Tile> marks = marks_of(session);
    if (marks.empty()) return;
    const auto now = std::ranges::find(marks, session.selection.cursor);
    session.steer_cursor(now == marks.end() || now + 1 == marks.end() ? marks.front() : *(now + 1));
}

int percent_lost(const game::Game& game, int hero) {
    const int full = game::stat(game.stats({game::Team::party, hero}), "health");
    return static_cast<int>(100 - std::int64_t{100} * game.state().heroes[hero].health / full);
}

/// Puts the cursor on the hero who is worst hurt, or where the most foes and no friend would be
/// hit. Of equal places it takes the nearest to where the cursor is.
void point_at_best_mark(Session& session, const Command& command) {
    const game::Game& game = session.game();
    const bool heals = game::aimed_at(game, command) == Aimed::hero;
    std::optional<std::pair<int, int>> most;
    Tile best = session.selection.cursor;
    for (const Command& form : forms_of(session, command)) {
        const Tile mark = mark_of(session, form);
        const Tile apart = mark - session.selection.cursor;
        std::pair worth{heals ? percent_lost(game, form.target) : 0,
                        -apart.x * apart.x - apart.y * apart.y};
        const game::Forecast ahead = game::forecast(game, form).value();
        for (const game::Blow& blow : ahead.blows)
            worth.first += blow.target.team == game::Team::foes ? 1 : -3;
        if (most && *most >= worth) continue;
        most = worth;
        best = mark;
    }
    session.steer_cursor(best);
}

/// The rules' reason for refusing it at its likeliest target.
std::string why_no_target(const Session& session, Command command) {
    const game::Game& game = session.game();
    const std::vector<int> foes = game::foes_in_sight(game);
    if (game::aimed_at(game, command) == Aimed::hero) {
        for (int hero = 0; hero < std::ssize(game.state().heroes); ++hero) {
            if (percent_lost(game, hero) > percent_lost(game, command.target))
                command.target = hero;
        }
    } else if (!foes.empty()) {
        command.target = std::ranges::min(foes, {}, [&](int foe) {
            return steps_between(Rect::at(*game.state().combat->foes[foe].at),
                                 Rect::at(session.exploration().position()));
        });
    } else if (game::aimed_at(game, command) == Aimed::foe) {
        return "No foe is in sight.";
    }
    const Status refusal = game.check(command);
    return refusal ? "" : refusal.error().message;
}

/// Pressed once it shows what it would do, and pressed again it puts that away.
Choice aiming_choice(Session& session, std::string key, std::string label, const Command& command,
                     const std::string& about) {
    const bool is_up = session.selection.aiming == command;
    Choice choice{std::move(key), std::move(label), {}, about, !forms_of(session, command).empty(),
                  is_up};
    if (!choice.enabled) choice.about = why_no_target(session, command);
    choice.act = [&session, command, is_up, enabled = choice.enabled, why = choice.about] {
        session.set_notice(enabled ? "" : why);
        if (!enabled) return;
        session.selection.aiming = is_up ? std::nullopt : std::optional{command};
        if (!is_up) point_at_best_mark(session, command);
    };
    return choice;
}

void offer_effects(Session& session, Choices& choices) {
    const game::Game& game = session.game();
    const game::Fighter& hero = game.state().fighter(game.state().combat->order.front());
    std::size_t number = 0;
    for (const std::string& id : game.catalogue().creature(hero.kind)->skills) {
        const game::Skill& skill = game.catalogue().skills.at(id);
        if (skill.rank > hero.rank) continue;
        choices.push_back(aiming_choice(session, digit(++number),
                                        fmt::format("{} ({})", skill.name, skill.cost),
                                        {.verb = Verb::skill, .id = id}, skill.about));
    }
    for (const auto& [id, count] : game.state().inventory) {
        const game::ItemKind& item = *game.catalogue().item(id);
        if (!item.effect.serves_in(game::Fights::map)) continue;
        choices.push_back(aiming_choice(session, digit(++number),
                                        fmt::format("{} ×{}", item.name, count),
                                        {.verb = Verb::use, .id = id}, item.about));
    }
}

/// For the door that is nearest the cursor, if the hero is beside any.
void offer_door(Session& session, Choices& choices, const char* key, const char* label, Verb verb,
                const char* about) {
    const std::vector<Command> forms = forms_of(session, {verb});
    if (forms.empty() || std::ranges::count(choices, key, &Choice::key) > 0) return;
    const Command nearest = std::ranges::min(forms, {}, [&](const Command& form) {
        const Tile apart = mark_of(session, form) - session.selection.cursor;
        return apart.x * apart.x + apart.y * apart.y;
    });
    choices.push_back(command_choice(
        session, key,
        forms.size() > 1 ? fmt::format("{} {}", label, to_string(nearest.dir)) : label, nearest,
        about));
}

}  // namespace

void follow_intent(Session& session) {
    const Intent intent = intent_of(session);
    if (intent.commands.empty()) {
        session.set_notice(
            intent.refusal.empty() ? "Point at a tile or a foe, or press E to end the turn." : "");
    } else {
        session.play_all(intent.commands);
    }
}

Choices battle_choices(Session& session) {
    if (!session.game().state().in_battle() || session.stage()->playing()) return {};
    // The labels stay the same wherever the cursor is, or the buttons would move under the mouse.
    Choices choices{{"Space", "Do it", [&session] { follow_intent(session); },
                     "Does what the cursor shows. A click on the map does the same."},
                    {"Tab", "Target", [&session] { point_at_next_mark(session); },
                     "Moves the cursor to the next one. The arrows move it a tile."}};
    // Those that are always there come first, and so keep their places.

    choices.push_back(aiming_choice(session, "V", "Shove", {Verb::shove},
                                    "Drives a foe 2 tiles back: into a wall, a trap or a pit."));
    choices.push_back(
        command_choice(session, "D", "Defend", {Verb::defend},
                       game::forecast(session.game(), {Verb::defend}).value().notes.front()));
    choices.push_back(command_choice(session, "F", "Flee", {Verb::flee}, "Ends the fight."));
    choices.push_back(command_choice(session, "E", "End turn", {Verb::wait}));
    offer_effects(session, choices);
    offer_door(session, choices, "C", "Shut door", Verb::close, "It takes 1 move.");
    offer_door(session, choices, "C", "Open door", Verb::open, "It takes 1 move.");
    offer_door(session, choices, "C", "Unlock door", Verb::unlock, "It takes 1 move.");
    offer_door(session, choices, "H", "Hold door", Verb::hold,
               "Until this hero's next turn, foes must break it to get through.");
    offer_door(session, choices, "B", "Bash door", Verb::bash, "It is loud.");
    return choices;
}

}  // namespace edgewise::play
