// Using items and skills, in a fight or out of one.
#include <algorithm>

#include "edgewise/map/doors.hpp"
#include "game/rules.hpp"

namespace edgewise::game {

Status check_means(Scene scene, Who user, const Command& command) {
    if (effect_of(scene.catalogue, command) == nullptr) {
        return refuse("There is no {} \"{}\".", command.verb == Verb::use ? "item" : "skill",
                      command.id);
    }
    if (command.verb == Verb::use) {
        const ItemKind& item = *scene.catalogue.item(command.id);
        if (!scene.state.inventory.contains(command.id))
            return refuse("The pack holds no {}.", item.name);
        return item.type == ItemType::dungeon ? Status{}
                                              : refuse("{} cannot be used up.", item.name);
    }
    const Fighter& fighter = scene.state.fighter(user);
    const Skill& skill = scene.catalogue.skills.at(command.id);
    if (std::ranges::count(scene.catalogue.creature(fighter.kind)->skills, command.id) == 0) {
        return refuse("{} does not know {}.", fighter.name, skill.name);
    }
    if (!fighter.standing()) return refuse("{} has fallen.", fighter.name);
    if (fighter.rank < skill.rank) return refuse("{} comes with rank {}.", skill.name, skill.rank);
    if (fighter.focus < skill.cost) return refuse("{} needs {} focus.", skill.name, skill.cost);
    return {};
}

Status check_healing(Scene scene, Team team, const Effect& effect, int target) {
    const std::vector<Fighter>& allies = scene.state.team(team);
    const auto is_wounded = [&](const Fighter& ally) {
        return ally.health < stat(stats_of(scene.catalogue, ally), "health");
    };
    if (effect.all)
        return std::ranges::any_of(allies, is_wounded) ? Status{} : refuse("Nobody is hurt.");
    if (target < 0 || target >= std::ssize(allies)) return refuse("There is no hero {}.", target);
    return is_wounded(allies[target]) ? Status{} : refuse("{} is not hurt.", allies[target].name);
}

void perform_feat(Turn& turn, Feat feat, Dir dir) {
    const bool fighting = turn.state.mode == Mode::combat;
    if (feat == Feat::escape) {
        if (fighting) leave_fight(turn, "You vanish from the fight.");
        travel(turn, {turn.exploration().level_index, turn.exploration().entrance},
               "You are back where you came in.");
    } else if (feat == Feat::reveal_map && !fighting) {
        reveal_map(turn);
    } else if (feat == Feat::break_door && !fighting) {
        assert_ok(damage_door(turn.level(), Edge::of(turn.exploration().position(), dir),
                              Door::full_integrity));
        turn.say(EventKind::smashed, "The door bursts apart.");
        make_noise(turn);
    }
}

const Effect* effect_of(const Catalogue& catalogue, const Command& command) {
    if (command.verb == Verb::use) {
        const ItemKind* item = catalogue.item(command.id);
        return item != nullptr ? &item->effect : nullptr;
    }
    const Skill* skill = look_up(catalogue.skills, command.id);
    return skill != nullptr ? &skill->effect : nullptr;
}

Status check_effect(Scene scene, Who user, const Command& command) {
    if (Status ok = check_means(scene, user, command); !ok) return ok;
    const Effect* effect = effect_of(scene.catalogue, command);
    if (effect->heal > 0) {
        if (Status ok = check_healing(scene, user.team, *effect, command.target); !ok) return ok;
    }
    const bool anywhere = effect->heal > 0 || effect->feat == Feat::escape;
    if (scene.state.combat) {
        if (effect->harms())
            return effect->all ? Status{} : check_target(scene, user, command.target);
        return effect->serves_in(Fights::rows) ? Status{} : refuse("That is no use in a fight.");
    }
    if (effect->feat == Feat::break_door) {
        return check_door_action(scene, scene.exploration().position(), Verb::bash, command.dir);
    }
    return anywhere || effect->feat != Feat::none ? Status{} : refuse("That is for a fight.");
}

int strength_of(Scene scene, Who user, const Effect& effect) {
    const int bonus = std::max(stat(stats_now(scene, user), "attack"), 0) * effect.power / 100;
    return (effect.heal > 0 ? effect.heal : effect.damage) + bonus;
}

void pay_for_effect(Turn& turn, Who user, const Command& command) {
    Fighter& fighter = turn.state.fighter(user);
    const bool fighting = turn.state.combat.has_value();
    if (command.verb == Verb::use) {
        spend_item(turn.state, command.id);
        turn.say(EventKind::acted, "{} uses {}.", fighting ? fighter.name : "The party",
                 turn.catalogue.item(command.id)->name)
            .who = user;
    } else {
        const Skill& skill = turn.catalogue.skills.at(command.id);
        fighter.focus -= skill.cost;
        turn.say(EventKind::acted, "{} uses {}.", fighter.name, skill.name).who = user;
    }
}

void apply_effect(Turn& turn, Who user, const Command& command) {
    const Effect& effect = *effect_of(turn.catalogue, command);
    const bool fighting = turn.state.combat.has_value();
    pay_for_effect(turn, user, command);
    const int strength = strength_of(turn.scene(), user, effect);
    if (effect.heal > 0) {
        for (int index = 0; index < std::ssize(turn.state.team(user.team)); ++index) {
            if (effect.all || index == command.target) heal(turn, {user.team, index}, strength);
        }
    }
    if (fighting && effect.harms()) {
        for (const Who foe : standing(turn.state, other(user.team))) {
            if (effect.all || foe.index == command.target) strike(turn, foe, strength);
        }
    }
    if (fighting && !effect.field.empty()) {
        const bool hostile = turn.catalogue.fields.at(effect.field).hostile;
        lay_field(turn, effect.field, hostile ? other(user.team) : user.team);
    }
    // A monster has no map to read, and nowhere to escape to.
    if (user.team == Team::party) perform_feat(turn, effect.feat, command.dir);
}

void lay_field(Turn& turn, const std::string& kind, Team team, std::vector<int> only) {
    std::vector<Field>& fields = turn.state.combat->fields;
    // It starts afresh on these, and runs its course on any others.
    std::erase_if(fields, [&](Field& field) {
        if (field.kind != kind || field.team != team) return false;
        std::erase_if(field.only, [&](int index) { return std::ranges::count(only, index) > 0; });
        return only.empty() || field.only.empty();
    });
    std::string whom;
    for (const int index : only)
        whom += (whom.empty() ? "" : ", ") + turn.state.fighter({team, index}).name;
    if (only.empty()) whom = team == Team::party ? "the party" : "the foes";
    const FieldKind& field = turn.catalogue.fields.at(kind);
    fields.push_back({kind, team, field.rounds, std::move(only)});
    turn.say(EventKind::field, "{} on {}.", field.name, whom);
}

}  // namespace edgewise::game
