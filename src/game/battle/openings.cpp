// Where best to strike from. Worth is counted in hundredths of a point of health.
#include "edgewise/sight/cover.hpp"
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int felling_bonus = 6;     ///< In points of health.
constexpr int step_worth = 2;        ///< Enough to settle a tie for the shorter walk.
constexpr int exposure_worth = 160;  ///< Of standing in the open before one enemy who shoots.
constexpr int distance_worth = 40;   ///< To one who shoots, of each tile from the nearest enemy.
constexpr int safe_distance = 6;
constexpr int making_way_worth = 30;  ///< Of each tile from an ally who has yet to close in.

/// Archers want cover and distance.
int worth_to_a_shooter(const Survey& survey, Rect body, std::span<const Who> enemies) {
    int worth = 0;
    int nearest = safe_distance;
    for (const Who enemy : enemies) {
        const Rect other = survey.body(enemy);
        const int steps = steps_between(body, other);
        nearest = std::min(nearest, steps);
        const Traits& traits = survey.traits(enemy);
        if (traits.shoots && steps <= traits.reach + traits.move &&
            cover(survey.level(), other, body) == Cover::none)
            worth -= exposure_worth;
    }
    return worth + nearest * distance_worth;
}

/// The nearest of its allies that wants to come to blows, and has not.
std::optional<Rect> next_in_line(const Survey& survey, std::span<const Who> enemies) {
    const Who actor = survey.actor();
    const Rect own = survey.body(actor);
    std::optional<Rect> next;
    for (const Who ally : survey.on_map(actor.team)) {
        const Rect body = survey.body(ally);
        const auto is_beside = [&](Who enemy) {
            return survey.is_within(body, 1, survey.body(enemy));
        };
        if (ally == actor || (next && steps_between(own, *next) <= steps_between(own, body)) ||
            !survey.has_zone(ally) || std::ranges::any_of(enemies, is_beside))
            continue;
        next = body;
    }
    return next;
}

}  // namespace

int worth_of(const Survey& survey, const Blow& blow) {
    const int health = survey.fighter(blow.target).health;
    const int usual = std::min((blow.least + blow.most) / 2, Catalogue::max_number);
    return blow.chance * (usual >= health ? health + felling_bonus : usual);
}

std::optional<Tile> best_opening(const Survey& survey, std::span<const Who> targets) {
    const Who actor = survey.actor();
    const Traits& traits = survey.traits(actor);
    const std::vector<Who> enemies = survey.enemies_seen_by(actor);
    const std::optional<Rect> follower =
        traits.shoots ? std::nullopt : next_in_line(survey, enemies);
    const TileMask traps = actor.team == Team::party
                               ? survey.traps_in(survey.body(actor).grown(traits.move), false)
                               : TileMask();
    std::optional<std::pair<int, Tile>> best;
    Path path;
    for (const Reach::Stop& stop : survey.stops()) {
        if (stop.cost > 0 && traps.contains(stop.tile)) continue;
        const Rect body = survey.body_at(actor, stop.tile);
        std::optional<int> blow;
        for (const Who target : targets) {
            const Strike strike{actor, body, target, survey.body(target)};
            if (!can_strike(survey, strike, traits.reach)) continue;
            blow = std::max(blow.value_or(0),
                            worth_of(survey, odds_of(survey, strike, traits.attack)));
        }
        if (!blow) continue;

        int worth = *blow - moves_in(stop.cost) * step_worth;
        if (traits.shoots) worth += worth_to_a_shooter(survey, body, enemies);
        // A pack fills the far side first, which leaves the near side to those behind.
        if (follower) worth += steps_between(body, *follower) * making_way_worth;
        if (stop.cost > 0 && survey.reach().path_to(stop.tile, path)) {
            for (const Blow& parting : parting_blows(survey, enemies, path.tiles[1]))
                worth -= worth_of(survey, parting);
        }
        if (!best || worth > best->first) best = {worth, stop.tile};
    }
    return best ? std::optional{best->second} : std::nullopt;
}

}  // namespace edgewise::game::battle
