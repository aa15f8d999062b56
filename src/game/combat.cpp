// The combat manager: turns and rounds.
#include <algorithm>

#include "game/rules.hpp"

namespace edgewise::game {
namespace {

int top_speed(Scene scene, Team team) {
    int best = 0;
    for (const Who who : standing(scene.state, team)) {
        best = std::max(best, stat(stats_now(scene, who), "speed"));
    }
    return best;
}

void flee(Turn& turn, Who hero) {
    const int lead = top_speed(turn.scene(), Team::party) - top_speed(turn.scene(), Team::foes);
    if (turn.state.rng.percent(std::clamp(50 + 5 * lead, 20, 90))) {
        leave_fight(turn, "You break away. Run!");
    } else {
        turn.say(EventKind::acted, "{} finds no way out.", turn.state.fighter(hero).name).who =
            hero;
    }
}

/// For whoever is first in the order.
void take_turn(Turn& turn, const Command& command) {
    std::vector<Who>& order = turn.state.combat->order;
    const Who who = order.front();
    order.erase(order.begin());
    switch (command.verb) {
        case Verb::attack: attack(turn, who, command.target); break;
        case Verb::defend: defend(turn, who); break;
        case Verb::change_row: change_row(turn, who); break;
        case Verb::flee: flee(turn, who); break;
        default: apply_effect(turn, who, command);
    }
}

}  // namespace

Status check_fight_command(Scene scene, const Command& command) {
    const Who hero = scene.state.combat->order.front();
    switch (command.verb) {
        case Verb::attack: return check_target(scene, hero, command.target);
        case Verb::use:
        case Verb::skill: return check_effect(scene, hero, command);
        case Verb::defend:
        case Verb::change_row:
        case Verb::flee: return {};
        case Verb::shove:
        case Verb::hold: return refuse("That is for fights on the map.");
        default: return refuse("Not in the middle of a fight.");
    }
}

void fight(Turn& turn, const Command& command) {
    take_turn(turn, command);
    run_until_hero(turn);
}

void change_row(Turn& turn, Who who) {
    Fighter& fighter = turn.state.fighter(who);
    fighter.row = fighter.row == Row::front ? Row::back : Row::front;
    turn.say(EventKind::acted, "{} steps to the {} row.", fighter.name,
             row_names[static_cast<std::size_t>(fighter.row)])
        .who = who;
}

std::vector<Who> by_speed(Scene scene) {
    std::vector<std::pair<int, Who>> by_slowness;
    for (const Team team : {Team::party, Team::foes}) {
        for (const Who who : standing(scene.state, team)) {
            by_slowness.emplace_back(-stat(stats_now(scene, who), "speed"), who);
        }
    }
    std::ranges::sort(by_slowness);
    std::vector<Who> order;
    order.reserve(by_slowness.size());
    for (const auto& [slowness, who] : by_slowness) order.push_back(who);
    return order;
}

void defend(Turn& turn, Who who, int focus_gained) {
    Fighter& fighter = turn.state.fighter(who);
    fighter.defending = true;
    fighter.focus =
        std::min(fighter.focus + focus_gained, stat(stats_of(turn.catalogue, fighter), "focus"));
    turn.say(EventKind::acted, "{} defends.", fighter.name).who = who;
}

void end_round(Turn& turn) {
    Combat& combat = *turn.state.combat;
    // One that lay only on those who have fallen goes without a word.
    std::erase_if(combat.fields, [&](const Field& field) {
        return !field.only.empty() && std::ranges::none_of(field.only, [&](int index) {
            return turn.state.fighter({field.team, index}).standing();
        });
    });
    for (Field& field : combat.fields) {
        const FieldKind& kind = turn.catalogue.fields.at(field.kind);
        if (kind.damage > 0 || kind.heal > 0) turn.say(EventKind::field, "{}:", kind.name);
        for (const Who who : standing(turn.state, field.team)) {
            if (!field.lies_on(who)) continue;
            heal(turn, who, kind.heal);
            if (kind.damage > 0) hurt(turn, who, kind.damage);
        }
        if (--field.rounds == 0) turn.say(EventKind::field, "No more {}.", kind.name);
    }
    std::erase_if(combat.fields, [](const Field& field) { return field.rounds <= 0; });
    add_to(combat.round, 1);
    combat.order = by_speed(turn.scene());
}

void run_until_hero(Turn& turn) {
    State& state = turn.state;
    while (state.combat && !check_defeat(turn)) {
        std::vector<Who>& order = state.combat->order;
        std::erase_if(order, [&](Who who) { return !state.fighter(who).standing(); });
        if (standing(state, Team::foes).empty()) {
            win_fight(turn);
        } else if (order.empty()) {
            end_round(turn);
        } else {
            state.fighter(order.front()).defending = false;
            if (order.front().team == Team::party) return;
            take_turn(turn, choose_for_foe(turn, order.front()));
        }
    }
}

}  // namespace edgewise::game
