// Whether a blow can be struck, and how likely it is to land.
#include "edgewise/sight/cover.hpp"
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int least_chance = 5;
constexpr int most_chance = 95;

bool is_flanked(const Survey& survey, const Strike& strike) {
    return std::ranges::any_of(survey.on_map(strike.attacker.team), [&](Who ally) {
        const Rect body = survey.body(ally);
        return ally != strike.attacker && survey.is_within(body, 1, strike.at) &&
               survey.is_alert(ally) && flank(strike.from, body, strike.at);
    });
}

bool is_crowded(const Survey& survey, const Strike& strike) {
    return std::ranges::any_of(survey.on_map(strike.target.team), [&](Who enemy) {
        const Rect body = enemy == strike.target ? strike.at : survey.body(enemy);
        return survey.is_within(strike.from, 1, body) && survey.has_zone(enemy);
    });
}

/// The best that falls on any tile of the target, to those eyes.
Brightness light_on(const Survey& survey, const Strike& strike) {
    const Traits& traits = survey.traits(strike.attacker);
    // Its own torch would come along to the place that it strikes from.
    const bool is_beside_torch = traits.light > 2 && steps_between(strike.from, strike.at) <= 1;
    if (is_beside_torch || steps_between(strike.from, strike.at) <= traits.darkvision)
        return Brightness::bright;
    Brightness best = Brightness::dark;
    for (const Tile tile : strike.at) best = std::max(best, survey.lighting().at(tile));
    return best;
}

std::vector<Reason> reasons_for(const Survey& survey, const Strike& strike) {
    std::vector<Reason> reasons;
    const auto weigh = [&](bool holds, std::string_view text, int change) {
        if (holds) reasons.push_back({std::string(text), change});
    };
    const Traits& traits = survey.traits(strike.attacker);
    const Level& level = survey.level();
    const bool is_ambushed = survey.battle().is_ambush && strike.target.team == Team::foes;
    weigh(is_ambushed || !survey.is_alert(strike.target), "unaware", 20);
    const bool is_close = steps_between(strike.from, strike.at) <= 1;
    weigh(is_close && is_flanked(survey, strike), "flanked", 20);
    weigh(cover(level, strike.from, strike.at) != Cover::none, "cover", is_close ? -20 : -40);
    weigh(survey.smoke().overlaps(strike.at), "smoke", -25);
    const Brightness light = light_on(survey, strike);
    weigh(light == Brightness::dark, "darkness", -25);
    weigh(light == Brightness::dim, "dim light", -10);
    weigh(traits.shoots && !strike.is_shove && is_crowded(survey, strike), "an enemy too close",
          -25);
    const std::string_view ground = level.ground().at(strike.from.corner());
    if (!traits.flies && is_heavy(ground))
        reasons.push_back({fmt::format("standing in {}", ground), -15});
    return reasons;
}

}  // namespace

bool can_strike(const Survey& survey, const Strike& strike, int reach) {
    return survey.is_within(strike.from, reach, strike.at) &&
           survey.sees(strike.from, survey.traits(strike.attacker), strike.at);
}

Status check_strike(const Survey& survey, const Strike& strike, int reach) {
    if (can_strike(survey, strike, reach)) return {};
    const std::string& name = survey.fighter(strike.target).name;
    if (!survey.sees(strike.from, survey.traits(strike.attacker), strike.at))
        return refuse("{} cannot see {} from there.", survey.fighter(strike.attacker).name, name);
    const int steps = steps_between(strike.from, strike.at);
    if (steps > reach)
        return refuse("{} is {} tiles off, and that reaches {}.", name, steps, reach);
    return refuse("A wall or a window shields {}.", name);
}

Blow sure_blow(const Survey& survey, Who attacker, Who target, int strength) {
    const auto [weakest, strongest] = strengths_of_blow(strength);
    return {.attacker = attacker,
            .target = target,
            .least = wound_from(survey.scene, target, weakest),
            .most = wound_from(survey.scene, target, strongest)};
}

Blow odds_of(const Survey& survey, const Strike& strike, int strength) {
    Blow blow = sure_blow(survey, strike.attacker, strike.target, strength);
    blow.reasons = reasons_for(survey, strike);
    blow.chance = Blow::usual_chance;
    for (const Reason& reason : blow.reasons) blow.chance += reason.change;
    blow.chance = std::clamp(blow.chance, least_chance, most_chance);
    return blow;
}

// A step into any zone ends a move, so only the first step can leave one.
std::vector<Blow> parting_blows(const Survey& survey, std::span<const Who> enemies, Tile step) {
    const Who mover = survey.actor();
    std::vector<Blow> blows;
    for (const Who enemy : enemies) {
        const Rect body = survey.body(enemy);
        if (survey.fighter(enemy).has_free_blow && survey.is_within(survey.body(mover), 1, body) &&
            survey.has_zone(enemy) && !survey.is_within(survey.body_at(mover, step), 1, body)) {
            blows.push_back(odds_of(survey, {enemy, body, mover, survey.body(mover)},
                                    survey.traits(enemy).attack));
        }
    }
    return blows;
}

}  // namespace edgewise::game::battle
