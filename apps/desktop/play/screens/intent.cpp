#include "screens/intent.hpp"

#include <fmt/core.h>

namespace edgewise::play {
namespace {

using game::Aimed;
using game::Command;
using game::Team;
using game::Verb;
using game::Who;

Intent intend(const game::Game& game, std::string label, const Command& command) {
    Result<game::Forecast> ahead = game::forecast(game, command);
    if (!ahead) return {.label = std::move(label), .refusal = ahead.error().message};
    return {std::move(label), {command}, std::move(*ahead)};
}

Intent intend_aimed(const Session& session, Command command) {
    const game::Game& game = session.game();
    const std::string name = name_of(game.catalogue(), command);
    const Aimed aimed = game::aimed_at(game, command);
    if (aimed == Aimed::tile) command.to = session.selection.cursor;
    if (aimed == Aimed::tile || aimed == Aimed::nothing) return intend(game, name, command);
    const std::optional<Who> who = fighter_at(session, session.selection.cursor);
    if (!who || (who->team == Team::party) != (aimed == Aimed::hero))
        return {.label = name,
                .refusal = aimed == Aimed::hero ? "Point at a hero." : "Point at a foe."};
    command.target = who->index;
    return intend(game, fmt::format("{}: {}", name, game.state().fighter(*who).name), command);
}

/// From where the hero stands if it can, and else from the best tile that it can get to.
Intent intend_attack(const game::Game& game, Who foe) {
    const Command attack{.verb = Verb::attack, .target = foe.index};
    const game::Fighter& target = game.state().fighter(foe);
    Intent intent = intend(game, "Attack " + target.name, attack);
    const std::optional<Tile> place =
        intent.commands.empty() ? game::place_to_strike(game, foe.index) : std::nullopt;
    if (!place) {
        if (intent.commands.empty() && game.state().combat->battle->moves_left > 0)
            intent.refusal += " No tile within its moves will do.";
        return intent;
    }
    intent = intend(game, "Move and attack " + target.name, {.verb = Verb::move, .to = place});
    intent.commands.push_back(attack);
    const Who hero = game.state().combat->order.front();
    if (const auto blow = game::blow_between(game, hero, *place, foe, *target.at))
        intent.ahead.blows.push_back(*blow);
    intent.ahead.notes.clear();
    return intent;
}

}  // namespace

Intent intent_of(const Session& session) {
    const game::Game& game = session.game();
    if (!game.state().in_battle()) return {};
    if (session.selection.aiming) return intend_aimed(session, *session.selection.aiming);
    const Tile cursor = session.selection.cursor;
    const std::optional<Who> who = fighter_at(session, cursor);
    if (who && who->team == Team::foes) return intend_attack(game, *who);
    if (who && game.state().fighter(*who).standing()) return {};
    return intend(game, "Move", {.verb = Verb::move, .to = cursor});
}

std::optional<Who> fighter_at(const Session& session, Tile tile) {
    const game::State& state = session.game().state();
    for (const int index : game::foes_in_sight(session.game())) {
        const EntityId id = *state.combat->foes[index].entity;
        if (session.exploration().level().entities().find(id)->footprint().contains(tile))
            return Who{Team::foes, index};
    }
    std::optional<Who> found;
    for (int index = 0; index < std::ssize(state.heroes); ++index) {
        const game::Fighter& hero = state.heroes[index];
        if (hero.at == tile && (!found || hero.entity)) found = Who{Team::party, index};
    }
    return found;
}

std::vector<Command> forms_of(const Session& session, const Command& command) {
    std::vector<Command> forms = session.stage()->legal;
    std::erase_if(forms, [&](const Command& each) {
        return each.verb != command.verb || each.id != command.id;
    });
    return forms;
}

Tile mark_of(const Session& session, const Command& form) {
    const game::State& state = session.game().state();
    const Tile hero = session.exploration().position();
    if (form.to) return *form.to;
    switch (game::aimed_at(session.game(), form)) {
        case Aimed::hero: return *state.heroes[form.target].at;
        case Aimed::foe: return *state.combat->foes[form.target].at;
        default: return hero + form.dir;
    }
}

std::string wounds_of(const game::Blow& blow) {
    return blow.least == blow.most ? std::to_string(blow.most)
                                   : fmt::format("{}–{}", blow.least, blow.most);
}

std::string name_of(const game::Catalogue& catalogue, const Command& command) {
    if (command.verb == Verb::use) return catalogue.item(command.id)->name;
    return command.verb == Verb::skill ? catalogue.skills.at(command.id).name : "Shove";
}

}  // namespace edgewise::play
