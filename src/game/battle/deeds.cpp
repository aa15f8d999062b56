// What an attack, a shove, an item or a skill may be aimed at, and whom it would reach.
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int shove_tiles = 2;

/// An attack and a shove are effects like any other.
Effect effect_for(const Survey& survey, const Command& command) {
    if (command.verb == Verb::attack) return {.power = 100};
    if (command.verb == Verb::shove) return {.range = 1, .push = shove_tiles};
    return *effect_of(survey.scene.catalogue, command);
}

Strike strike_at(const Survey& survey, Who target) {
    return {survey.actor(), survey.body(survey.actor()), target, survey.body(target)};
}

Status check_ally(const Survey& survey, const Command& command, const Aim& aim) {
    const Who user = survey.actor();
    const Effect effect = effect_for(survey, command);
    if (Status ok = check_healing(survey.scene, user.team, effect, command.target); !ok) return ok;
    if (command.target < 0 || command.target >= std::ssize(survey.scene.state.team(user.team)))
        return refuse("There is no hero {}.", command.target);
    const Who ally{user.team, command.target};
    const std::string& name = survey.fighter(ally).name;
    if (user.team == Team::foes && !survey.is_on_map(ally))
        return refuse("{} has fallen already.", name);
    if (survey.is_within(survey.body(ally), aim.range, survey.body(user))) return {};
    return refuse("{} must be within {} tiles, with no wall between.", name, aim.range);
}

Status check_enemy(const Survey& survey, const Command& command, const Aim& aim) {
    const Who user = survey.actor();
    const Who enemy{other(user.team), command.target};
    // One that is fallen, hidden or was never there all get the same answer.
    if (!survey.is_on_map(enemy) || !survey.knows_of(user, enemy))
        return refuse("No foe {} is in sight.", command.target);
    if (Status ok = check_strike(survey, strike_at(survey, enemy), aim.range); !ok) return ok;
    if (command.verb == Verb::shove && !can_be_pushed(survey, user, enemy))
        return refuse("{} is too big to shove.", survey.fighter(enemy).name);
    return {};
}

Status check_tile(const Survey& survey, std::optional<Tile> tile, const Aim& aim) {
    if (!tile) return refuse("That needs a tile to aim at.");
    const Who user = survey.actor();
    const Rect body = survey.body(user);
    if (!body.grown(aim.range).contains(*tile)) return refuse("That reaches {} tiles.", aim.range);
    if (aim.shape != AreaShape::burst && body.contains(*tile))
        return refuse("Aim it away from {}.", survey.fighter(user).name);
    // One may throw into smoke or darkness, but not through a wall.
    if (survey.within(body, aim.range).contains(*tile)) return {};
    return refuse("There is no clear line to that tile.");
}

TileMask area_of(const Survey& survey, const Command& command, const Aim& aim) {
    const Layout& layout = survey.level().layout();
    const Rect body = survey.body(survey.actor());
    if (aim.shape == AreaShape::emanation) return survey.within(body, aim.length);
    if (aim.shape != AreaShape::burst)
        return area(layout, *aim.shape, body, aim.length, {.toward = *command.to})
            .value_or(TileMask());
    // Round the tile that is pointed at, not round its corner. These rules make it nearly a circle.
    return area(layout, AreaShape::emanation, *command.to, aim.length,
                {.rules = Preset::pathfinder2e, .spread = true})
        .value_or(TileMask());
}

void plan_area(const Survey& survey, const Command& command, const Aim& aim, Deed& deed) {
    const Who user = survey.actor();
    const TileMask covered = area_of(survey, command, aim);
    deed.area = covered.tiles();
    const Effect& effect = deed.effect;

    const bool strikes = deed.wounds || effect.push > 0 || blights(survey.scene.catalogue, effect);
    for (const Team team : {Team::party, Team::foes}) {
        for (int index = 0; index < std::ssize(survey.scene.state.team(team)); ++index) {
            const Who who{team, index};
            if (!covered.overlaps(survey.body(who))) continue;
            const bool is_ally = team == user.team;
            // Only what is swung or breathed round the user tells friend from foe.
            const bool is_spared = is_ally && (aim.helps || aim.shape == AreaShape::emanation);
            if (strikes && !is_spared && survey.is_on_map(who))
                deed.blows.push_back(sure_blow(survey, user, who, deed.strength));
            if (is_ally && (team == Team::party || survey.is_on_map(who)))
                deed.helped.push_back(who);
        }
    }
}

}  // namespace

Aim aim_for(const Survey& survey, const Command& command) {
    return aim_of(survey.scene.catalogue, effect_for(survey, command),
                  survey.traits(survey.actor()), command.verb == Verb::use);
}

Status check_deed(const Survey& survey, const Command& command) {
    if (has_an_id(command)) {
        if (Status ok = check_means(survey.scene, survey.actor(), command); !ok) return ok;
    }
    if (!effect_for(survey, command).serves_in(Fights::map))
        return refuse("That is no use in a fight.");
    const Aim aim = aim_for(survey, command);
    if (aim.needs_tile()) return check_tile(survey, command.to, aim);
    if (aim.shape) return {};
    return aim.helps ? check_ally(survey, command, aim) : check_enemy(survey, command, aim);
}

Deed plan_deed(const Survey& survey, const Command& command) {
    const Who user = survey.actor();
    Deed deed{.effect = effect_for(survey, command)};
    deed.wounds = deed.effect.harms();
    deed.strength = strength_of(survey.scene, user, deed.effect);
    const Aim aim = aim_for(survey, command);
    if (aim.shape) {
        plan_area(survey, command, aim, deed);
    } else if (aim.helps) {
        deed.helped = {{user.team, command.target}};
    } else {
        Strike strike = strike_at(survey, {other(user.team), command.target});
        strike.is_shove = command.verb == Verb::shove;
        deed.blows = {odds_of(survey, strike, deed.strength)};
        deed.helped = {user};
    }
    for (Blow& blow : deed.blows) {
        if (!deed.wounds) blow.least = blow.most = 0;
    }
    return deed;
}

void add_aims(const Survey& survey, Command command, std::vector<Command>& out) {
    const Who user = survey.actor();
    if (has_an_id(command) && !check_means(survey.scene, user, command)) return;
    const Aim aim = aim_for(survey, command);
    if (aim.needs_tile()) {
        survey.within(survey.body(user), aim.range).for_each([&](Tile tile) {
            command.to = tile;
            out.push_back(command);
        });
    } else if (aim.shape) {
        out.push_back(command);
    } else {
        const auto count = survey.scene.state.team(aim.helps ? user.team : other(user.team)).size();
        for (; std::cmp_less(command.target, count); ++command.target) out.push_back(command);
    }
}

}  // namespace edgewise::game::battle
