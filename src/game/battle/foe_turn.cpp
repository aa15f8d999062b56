// A foe's turn. If it is badly hurt, and knows of monsters that have not joined the fight, it runs
// for them. Otherwise it goes where it can best strike a hero that it sees, or else towards its
// quarry. If there is no way there, it hides, and with nobody left to hunt it gives up.
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int calling_distance = 2;
constexpr int field_worth = 250;  ///< For each whom it falls on, as worth_of() counts.
constexpr int skill_chance = 60;

class FoeTurn {
public:
    explicit FoeTurn(Turn& turn)
        : turn_(turn), who_(actor_of(turn)), id_(*turn.state.fighter(who_).entity) {}

    void play() {
        if (mind().mood != Mood::hunting || run_for_help()) return;
        const Survey survey(turn_);
        const std::vector<Who> seen = survey.enemies_seen_by(who_);
        if (const std::optional<Tile> opening = best_opening(survey, seen)) {
            go(*opening);
            act();
            return;
        }
        // One that sees nobody goes right up to the place, whatever its reach.
        const int reach = seen.empty() ? 1 : survey.traits(who_).reach;
        TileMask goals = survey.within(Rect::at(mind().quarry), reach);
        for (const Who hero : seen) goals.insert(survey.within(survey.body(hero), reach));
        std::optional<March> march = march_to(survey, goals);
        if (!march && seen.empty()) march = siege(survey);
        go(march ? march->stop : hiding_place(survey));
        if (act() || !stands()) return;
        if (const std::optional<Edge> door = march ? door_in_the_way(*march) : std::nullopt) {
            force(*door);
        } else if ((!march || march->arrives) && Survey(turn_).enemies_seen_by(who_).empty()) {
            give_up(march.has_value());
        }
    }

private:
    Fighter& self() { return turn_.state.fighter(who_); }
    Monster& mind() { return monster_of(turn_, id_); }
    bool stands() { return self().standing(); }

    void go(Tile tile) {
        if (tile != self().at) walk(turn_, tile);
    }

    /// One that could never get through a door may still break it, to strike through the gap.
    std::optional<March> siege(const Survey& survey) {
        const Tile quarry = mind().quarry;
        for (const Dir dir : all_dirs) {
            const Door* door = known_door(survey.level(), quarry, dir);
            if (door == nullptr || door->state != DoorState::closed) continue;
            TileMask doorstep;
            doorstep.insert(quarry + dir);
            std::optional<March> march = march_to(survey, doorstep);
            if (!march) continue;
            if (march->arrives) march->door = Edge::of(quarry, dir);
            return march;
        }
        return std::nullopt;
    }

    /// The one that it came for, or a held one that has brought it up short.
    std::optional<Edge> door_in_the_way(const March& march) {
        if (self().at == march.stop) return march.door;
        for (const Fighter& hero : turn_.state.heroes) {
            if (hero.holding && Survey(turn_).body(who_).overlaps(hero.holding->box()))
                return hero.holding;
        }
        return std::nullopt;
    }

    void force(Edge door) {
        // It may have swung open on the way there.
        if (turn_.level().layout().door_at(door)->state == DoorState::open) return;
        const Traits traits = Survey(turn_).traits(who_);
        if (traits.opens_doors && !is_held(turn_.state, door)) {
            work_door(turn_, Verb::open, door);
        } else if (traits.battering > 0) {
            work_door(turn_, Verb::bash, door);
        }
    }

    /// Not at once, since the party may yet show itself.
    void give_up(bool had_a_way) {
        constexpr int turns_of_waiting = 2;
        // Or it would come out of hiding to look, and be shot at again.
        if (!had_a_way) mind().quarry = *self().at;
        mind().timer = std::min(mind().timer - 1, turns_of_waiting - 1);
        if (mind().timer <= 0) mind().mood = Mood::roaming;
    }

    /// The tiles from which a cry would rouse a monster that is not hunting.
    TileMask places_to_call_from(const Survey& survey) const {
        TileMask places;
        const Entities& entities = survey.level().entities();
        for (const EntityId id : entities.in(survey.body(who_).grown(planning_range))) {
            const Monster* other = survey.scene.exploration().monster(id);
            if (other != nullptr && other->mood != Mood::hunting)
                places.insert(survey.within(entities.find(id)->footprint(), calling_distance));
        }
        return places;
    }

    bool run_for_help() {
        const int full = stat(stats_of(turn_.catalogue, self()), "health");
        const int flees_at = turn_.catalogue.creature(self().kind)->flees_at;
        if (self().has_called || std::int64_t{self().health} * 100 > std::int64_t{full} * flees_at)
            return false;
        const Survey survey(turn_);
        const std::optional<March> march = march_to(survey, places_to_call_from(survey));
        if (!march || (march->stop == self().at && !march->arrives)) return false;
        if (turn_.exploration().fog().visible.overlaps(survey.body(who_)))
            turn_.say(EventKind::noticed, "{} runs for help!", self().name).who = who_;
        go(march->stop);
        if (stands() && march->arrives && self().at == march->stop) {
            self().has_called = true;
            turn_.say(EventKind::noticed, "{} cries for help.", self().name).who = who_;
            sound(turn_, *self().at, cry_loudness, mind().quarry);
            battle_of(turn_).quiet_rounds = 0;
        }
        return true;
    }

    int worth_of_deed(const Survey& survey, const Deed& deed, std::span<const Who> seen) const {
        const std::string& field = deed.effect.field;
        const bool afflicts = blights(turn_.catalogue, deed.effect);
        const auto field_on = [&](Who who) {
            const bool lies = std::ranges::any_of(
                turn_.state.combat->fields,
                [&](const Field& laid) { return laid.kind == field && laid.lies_on(who); });
            return field.empty() || lies ? 0 : field_worth;
        };
        int worth = 0;
        for (const Blow& blow : deed.blows) {
            const int harm = worth_of(survey, blow) + (afflicts ? field_on(blow.target) : 0) +
                             (deed.effect.push > 0 ? field_worth : 0);
            if (blow.target.team == who_.team) worth -= harm;
            if (std::ranges::count(seen, blow.target) > 0) worth += harm;
        }
        for (const Who ally : deed.helped) {
            const int lost = health_lost(survey.scene, ally);
            if (deed.effect.heal > 0)
                worth += 100 * std::min({lost, deed.strength, Catalogue::max_number});
            if (!afflicts) worth += field_on(ally);
        }
        return worth;
    }

    /// False if there is nothing worth doing from where it stands.
    bool act() {
        if (!stands()) return false;
        const Survey survey(turn_);
        const std::vector<Who> seen = survey.enemies_seen_by(who_);
        if (!seen.empty()) start_hunt(mind(), survey.body(seen.front()).corner());
        std::vector<Command> deeds;
        add_aims(survey, {Verb::attack}, deeds);
        for (const std::string& id : turn_.catalogue.creature(self().kind)->skills) {
            if (turn_.state.rng.percent(skill_chance))
                add_aims(survey, {.verb = Verb::skill, .id = id}, deeds);
        }
        std::optional<Command> best;
        int most = 0;
        for (const Command& command : deeds) {
            // Of all the tiles that an area could be aimed at, those under the heroes will do.
            const auto is_aimed_at = [&](Who hero) {
                return survey.fighter(hero).at == command.to;
            };
            if ((command.to && std::ranges::none_of(seen, is_aimed_at)) ||
                !check_deed(survey, command))
                continue;
            const int worth = worth_of_deed(survey, plan_deed(survey, command), seen);
            if (worth <= most) continue;
            most = worth;
            best = command;
        }
        if (best) do_deed(turn_, *best);
        return best.has_value();
    }

    Turn& turn_;
    Who who_;
    EntityId id_;
};

}  // namespace

void play_foe(Turn& turn) {
    FoeTurn(turn).play();
}

}  // namespace edgewise::game::battle
