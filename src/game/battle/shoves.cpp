// Being driven back: into a wall, onto a trap, or over the edge.
#include "edgewise/nav/moves.hpp"
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int slam_damage = 4;

bool has_pit(const Level& level, Tile tile) {
    const std::optional<Link>& link = level.contents_at(tile).link;
    return link && link->kind == LinkKind::pit;
}

/// What lies under the middle of a body decides, so a large one is not lost to a crack.
Shove::End end_on(const Survey& survey, Who target, Tile tile, bool knows_all_traps) {
    const Rect body = survey.body_at(target, tile);
    const Level& level = survey.level();
    if (survey.traits(target).flies) return Shove::End::floor;
    if (body.area() == 1 && has_pit(level, tile)) return Shove::End::pit;
    if (is_deadly(level.ground().at(body.centre()))) return Shove::End::deadly_ground;
    const bool is_trapped = survey.traps_in(body, knows_all_traps).contains(body.centre());
    return is_trapped ? Shove::End::trap : Shove::End::floor;
}

}  // namespace

bool can_be_pushed(const Survey& survey, Who by, Who target) {
    return by != target && survey.is_on_map(target) &&
           survey.body(target).area() <= survey.body(by).area();
}

Shove plan_shove(const Survey& survey, Who by, Who target, int tiles, bool knows_all_traps) {
    Shove shove{.path = {survey.body(target).corner()}};
    // One who is shoved does not pick its ground, so these are the plainest rules.
    const MoveRules rules{.diagonal = Diagonal::equal, .use_terrain = false};
    for (int steps = 1; steps <= tiles && shove.end == Shove::End::floor; ++steps) {
        const Result<Move> move = check_push(survey.level(), *survey.fighter(target).entity,
                                             survey.body(by), steps, rules);
        if (!move) break;
        if (move->steps < steps) {
            shove.end = Shove::End::obstacle;
            if (move->obstacle) shove.meets = move->obstacle->entity;
        } else {
            shove.path.push_back(move->end);
            shove.end = end_on(survey, target, move->end, knows_all_traps);
        }
    }
    return shove;
}

std::string describe(const Survey& survey, Who target, const Shove& shove) {
    const std::string& name = survey.fighter(target).name;
    switch (shove.end) {
        case Shove::End::obstacle: return fmt::format("{} hits something hard.", name);
        case Shove::End::trap: return fmt::format("{} lands on a trap.", name);
        case Shove::End::pit: return fmt::format("{} goes down the pit.", name);
        case Shove::End::deadly_ground: {
            const Tile middle = survey.body_at(target, shove.path.back()).centre();
            return fmt::format("{} goes into the {}.", name, survey.level().ground().at(middle));
        }
        case Shove::End::floor: break;
    }
    return {};
}

void push_back(Turn& turn, Who by, Who target, int tiles) {
    const Survey survey(turn);
    if (!can_be_pushed(survey, by, target)) return;
    const Shove shove = plan_shove(survey, by, target, tiles, true);
    turn.events.push_back(
        {EventKind::pushed, describe(survey, target, shove), target, 0, shove.path});
    Fighter& fighter = turn.state.fighter(target);
    const bool is_lost = shove.end == Shove::End::pit || shove.end == Shove::End::deadly_ground;
    // A hero who goes over is left at the brink, to be pulled up from there.
    const Tile end = shove.path[shove.path.size() - (is_lost ? 2 : 1)];
    if (end != shove.path.front()) fighter.holding.reset();
    assert_ok(turn.level().move_entity(*fighter.entity, end));
    if (is_lost) hurt(turn, target, fighter.health);
    if (shove.end == Shove::End::obstacle) hurt(turn, target, slam_damage);
    if (shove.end == Shove::End::trap) {
        const Tile middle = survey.body(target).centre();
        spring_trap(turn, *trap_at(turn.level(), middle), {target});
    }
}

}  // namespace edgewise::game::battle
