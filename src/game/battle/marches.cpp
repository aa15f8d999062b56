// A monster knows its own dungeon, but of the heroes only those that it sees. So it plans a way
// through creatures, with a price on those that it knows of. That also keeps a pack from jamming:
// each goes round its mates where that is cheap, even by another door, and otherwise queues.
#include "edgewise/nav/moves.hpp"
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int ally_toll = 2;  ///< In steps.
constexpr int enemy_toll = 6;
constexpr int drop_toll = 2 * planning_range;

TileGrid<int> tolls_for(const Survey& survey, TileMask& taken) {
    const Who actor = survey.actor();
    TileGrid<int> tolls(survey.body(actor).grown(planning_range));
    const auto charge = [&](Rect body, int toll) {
        taken.insert(body);
        for (const Tile tile : body.clipped(tolls.area())) tolls[tile] = toll;
    };
    for (const Who ally : survey.on_map(actor.team)) {
        if (ally != actor) charge(survey.body(ally), ally_toll);
    }
    for (const Who enemy : survey.enemies_seen_by(actor)) charge(survey.body(enemy), enemy_toll);
    if (!survey.traits(actor).flies)
        survey.drops_in(tolls.area()).for_each([&](Tile tile) {
            charge(Rect::at(tile), drop_toll);
        });
    return tolls;
}

/// The first shut door on the step from one place to the next, if that is what stops it.
std::optional<Edge> door_between(const Survey& survey, Tile from, Tile to) {
    const Dir dir = direction(from, to);
    if (dir == Dir::none) return std::nullopt;
    const std::optional<Obstacle> obstacle =
        obstacle_ahead(survey.level().layout(), survey.body_at(survey.actor(), from), dir);
    return obstacle && obstacle->kind == Obstacle::Kind::door ? obstacle->edge : std::nullopt;
}

}  // namespace

MoveRules planning_rules(const Traits& traits, EntityId body) {
    MoveRules rules = movement_of(traits, body);
    rules.avoid_entities = false;
    rules.avoid_props = true;
    if (traits.opens_doors || traits.battering > 0) rules.doors = DoorPolicy::unlocked;
    if (!traits.opens_doors) rules.door_cost = planning_range / 2;
    return rules;
}

std::optional<March> march_to(const Survey& survey, const TileMask& goals) {
    const Who actor = survey.actor();
    TileMask taken;
    const TileGrid<int> tolls = tolls_for(survey, taken);
    MoveRules rules = planning_rules(survey.traits(actor), *survey.fighter(actor).entity);
    rules.extra_cost = tolls;
    Reach far;
    survey.paths.reach(survey.level(), survey.body(actor).corner(), planning_range, far, rules);

    std::optional<std::pair<bool, double>> least;
    Tile goal;
    for (const Reach::Stop& stop : far.stops()) {
        const Rect body = survey.body_at(actor, stop.tile);
        if (!goals.overlaps(body)) continue;
        const std::pair trouble{taken.overlaps(body), stop.cost};
        if (least && *least <= trouble) continue;
        least = trouble;
        goal = stop.tile;
    }
    Path way;
    if (!least || !far.path_to(goal, way)) return std::nullopt;

    std::size_t last = way.tiles.size() - 1;
    while (last > 0 &&
           !std::ranges::binary_search(survey.stops(), way.tiles[last], {}, &Reach::Stop::tile))
        --last;
    March march{.stop = way.tiles[last], .arrives = way.tiles[last] == goal};
    if (!march.arrives) march.door = door_between(survey, march.stop, way.tiles[last + 1]);
    return march;
}

Tile hiding_place(const Survey& survey) {
    const Who actor = survey.actor();
    const std::vector<Who> enemies = survey.enemies_seen_by(actor);
    const auto exposure = [&](const Reach::Stop& stop) {
        const Rect body = survey.body_at(actor, stop.tile);
        int watchers = 0;
        int nearest = 2 * planning_range;
        for (const Who enemy : enemies) {
            if (!survey.sees(survey.body(enemy), survey.traits(enemy), body)) continue;
            ++watchers;
            nearest = std::min(nearest, steps_between(survey.body(enemy), body));
        }
        return std::tuple{watchers, -nearest, stop.cost};
    };
    const auto best = std::ranges::min_element(survey.stops(), {}, exposure);
    return best != survey.stops().end() ? best->tile : survey.body(actor).corner();
}

}  // namespace edgewise::game::battle
