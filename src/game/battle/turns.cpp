// A fight on the map from its start to its end: turns, rounds, and the heroes' commands.
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

/// A fight in which nobody strikes at anything for so many rounds is over.
constexpr int longest_lull = 5;

void end_undecided(Turn& turn, std::string_view text) {
    const std::vector<Fighter> foes = turn.state.combat->foes;
    leave_fight(turn, text);
    take_spoils(turn, foes);
}

/// Some have fallen, and those still `standing` took no part.
bool is_won(const Survey& survey, const std::vector<Who>& standing) {
    return standing.size() < survey.scene.state.combat->foes.size() &&
           std::ranges::all_of(
               standing, [&](Who foe) { return health_lost(survey.scene, foe) <= 0; });
}

bool has_ended(Turn& turn) {
    if (!turn.state.combat) return true;
    const Survey survey(turn);
    const std::vector<Who> foes = survey.on_map(Team::foes);

    if (standing(turn.state, Team::party).empty()) {
        add_to(turn.state.progress.monsters_slain,
               static_cast<int>(turn.state.combat->foes.size() - foes.size()));
        gather(turn);
        return check_defeat(turn);
    }
    if (std::ranges::none_of(foes, [&](Who foe) { return survey.is_alert(foe); })) {
        is_won(survey, foes) ? win_fight(turn) : end_undecided(turn, "Nobody hunts you now.");
    } else if (survey.battle().quiet_rounds >= longest_lull) {
        end_undecided(turn, "All goes quiet.");
    } else {
        return false;
    }
    look_about(turn);
    return true;
}

void close_round(Turn& turn) {
    Battle& battle = battle_of(turn);
    ++battle.quiet_rounds;
    battle.pressure = std::max(battle.pressure - 1, 0);
    battle.is_ambush = false;
    if (std::erase_if(battle.smoke, [](Cloud& cloud) { return --cloud.rounds <= 0; }) > 0)
        turn.say(EventKind::field, "The smoke clears.");
    end_round(turn);
    settle(turn);
    watch(turn);
}

void begin_turn(Turn& turn) {
    const Who who = actor_of(turn);
    Fighter& fighter = turn.state.fighter(who);
    fighter.defending = false;
    fighter.has_free_blow = true;
    fighter.holding.reset();
    battle_of(turn).moves_left = Survey(turn).traits(who).move;
    if (who.team == Team::party) turn.exploration().party = *fighter.entity;
}

void end_turn(Turn& turn) {
    std::vector<Who>& order = turn.state.combat->order;
    order.erase(order.begin());
}

/// Returns whether that ends the hero's turn.
bool carry_out(Turn& turn, const Command& command) {
    const Who hero = actor_of(turn);
    switch (command.verb) {
        case Verb::move: walk(turn, *goal_of(Survey(turn), command)); return false;
        case Verb::open:
        case Verb::close:
        case Verb::unlock:
        case Verb::bash:
        case Verb::hold:
            work_door(turn, command.verb, Edge::of(*turn.state.fighter(hero).at, command.dir));
            return command.verb == Verb::bash || command.verb == Verb::hold;
        // Or a foe that cannot get at the party would be a well of focus.
        case Verb::defend: defend(turn, hero, battle_of(turn).pressure > 0 ? 1 : 0); break;
        case Verb::flee: end_undecided(turn, "You slip away."); break;
        case Verb::wait: break;
        default: do_deed(turn, command);
    }
    return true;
}

}  // namespace

void note_violence(Turn& turn, Team by) {
    battle_of(turn).quiet_rounds = 0;
    if (by == Team::foes) battle_of(turn).pressure = 2;
}

void run_turns(Turn& turn) {
    while (!has_ended(turn)) {
        const Survey survey(turn);
        std::vector<Who>& order = turn.state.combat->order;
        std::erase_if(order, [&](Who who) { return !survey.is_on_map(who); });
        if (order.empty()) {
            close_round(turn);
            continue;
        }
        begin_turn(turn);
        if (order.front().team == Team::party) return;
        play_foe(turn);
        end_turn(turn);
    }
}

void begin(Turn& turn, EntityId monster, bool ambush) {
    const Tile party = turn.exploration().position();
    const Rect foe = turn.level().entities().find(monster)->footprint();
    Combat& combat = *turn.state.combat;
    combat.battle = Battle{.leader = turn.exploration().party, .is_ambush = ambush};
    deploy(turn, foe);
    const std::size_t said = turn.events.size();
    enlist(turn, monster);
    start_hunt(monster_of(turn, monster), party);
    if (!ambush) sound(turn, foe.corner(), blow_loudness, party);
    watch(turn);
    settle(turn);
    turn.events.resize(said);
    const Survey survey(turn);
    std::string names;
    for (const Who seen : survey.enemies_seen_by({Team::party, 0}))
        names += (names.empty() ? "" : ", ") + survey.fighter(seen).name;
    turn.say(EventKind::fight_began, "{}: {}.", ambush ? "Caught off guard" : "A fight",
             names.empty() ? "something in the dark" : names);
    lay_zone_fields(turn);
    combat.order = by_speed(turn.scene());
    if (ambush) std::erase_if(combat.order, [](Who who) { return who.team == Team::foes; });
    update_fog(turn);
    run_turns(turn);
}

void play(Turn& turn, const Command& command) {
    const Who hero = actor_of(turn);
    const bool is_done = carry_out(turn, command);
    if (!turn.state.combat) return;
    update_fog(turn);
    watch(turn);
    if (!is_done && turn.state.fighter(hero).standing()) return;
    end_turn(turn);
    run_turns(turn);
}

}  // namespace edgewise::game::battle
