// Who can hit whom, how hard, and whom the foes choose.
#include <algorithm>

#include "game/rules.hpp"

namespace edgewise::game {
namespace {

constexpr int critical_chance = 10;
constexpr int foe_skill_chance = 40;
constexpr int foe_cruelty = 30;  ///< The chance that it goes for the weakest in reach.

bool is_ranged(Scene scene, Who who) {
    return stat(stats_now(scene, who), "range") > 0;
}

/// In the back row, with someone standing in front.
bool is_screened(const State& state, Who who) {
    return state.fighter(who).row == Row::back &&
           std::ranges::any_of(state.team(who.team), [](const Fighter& ally) {
               return ally.standing() && ally.row == Row::front;
           });
}

Who weakest(const State& state, const std::vector<Who>& among) {
    return *std::ranges::min_element(among, {}, [&](Who who) { return state.fighter(who).health; });
}

bool is_in_force(Scene scene, const std::string& kind) {
    if (kind.empty()) return false;
    const Team team = scene.catalogue.fields.at(kind).hostile ? Team::party : Team::foes;
    return std::ranges::any_of(scene.state.combat->fields, [&](const Field& field) {
        return field.kind == kind && field.team == team;
    });
}

}  // namespace

Status check_target(Scene scene, Who attacker, int target) {
    const Who foe{other(attacker.team), target};
    if (target < 0 || target >= std::ssize(scene.state.team(foe.team))) {
        return refuse("There is no foe {}.", target);
    }
    const Fighter& fighter = scene.state.fighter(foe);
    if (!fighter.standing()) return refuse("{} has fallen already.", fighter.name);
    if (is_screened(scene.state, foe) && !is_ranged(scene, attacker)) {
        return refuse("{} is out of reach behind the front row.", fighter.name);
    }
    return {};
}

std::pair<int, int> strengths_of_blow(int strength) {
    strength = std::max(strength, 0);
    return {strength - strength / 4, strength + strength / 4};
}

int wound_from(Scene scene, Who target, int amount) {
    amount -= stat(stats_now(scene, target), "defence");
    if (scene.state.fighter(target).defending) amount /= 2;
    return std::max(amount, 1);
}

void strike(Turn& turn, Who target, int strength) {
    Rng& rng = turn.state.rng;
    const auto [least, most] = strengths_of_blow(strength);
    int amount = rng.between(least, most);
    const bool critical = rng.percent(critical_chance);
    if (critical) amount += amount / 2;
    hurt(turn, target, wound_from(turn.scene(), target, amount),
         critical ? ", a critical hit" : "");
}

void attack(Turn& turn, Who attacker, int target) {
    const Who foe{other(attacker.team), target};
    turn.say(EventKind::acted, "{} attacks.", turn.state.fighter(attacker).name).who = attacker;
    const int strength = stat(stats_now(turn.scene(), attacker), "attack");
    const bool hampered = is_screened(turn.state, attacker) && !is_ranged(turn.scene(), attacker);
    strike(turn, foe, hampered ? strength / 2 : strength);
}

Command choose_for_foe(Turn& turn, Who foe) {
    const Scene scene = turn.scene();
    Rng& rng = turn.state.rng;
    std::vector<Who> in_reach = standing(turn.state, Team::party);
    std::erase_if(in_reach, [&](Who hero) { return !check_target(scene, foe, hero.index); });
    const Who victim =
        rng.percent(foe_cruelty) ? weakest(turn.state, in_reach) : rng.pick(in_reach);

    for (const std::string& id : turn.catalogue.creature(turn.state.fighter(foe).kind)->skills) {
        const Effect& effect = turn.catalogue.skills.at(id).effect;
        const Who target =
            effect.heal > 0 ? weakest(turn.state, standing(turn.state, Team::foes)) : victim;
        Command skill{.verb = Verb::skill, .id = id, .target = target.index};
        if (!is_in_force(scene, effect.field) && check_effect(scene, foe, skill) &&
            rng.percent(foe_skill_chance)) {
            return skill;
        }
    }
    return {.verb = Verb::attack, .target = victim.index};
}

}  // namespace edgewise::game
