// Doors in a fight. To open, shut or unlock one takes a move, and to hold or bash it an action.
#include "edgewise/map/doors.hpp"

#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

void let_go(State& state, Edge door) {
    for (Fighter& hero : state.heroes) {
        if (hero.holding == door) hero.holding.reset();
    }
}

void batter(Turn& turn, Edge edge, Event& deed) {
    const Who who = actor_of(turn);
    const Fighter& fighter = turn.state.fighter(who);
    assert_ok(damage_door(turn.level(), edge, Survey(turn).traits(who).battering));
    const int left = turn.level().layout().door_at(edge)->integrity;
    deed.text = left == 0 ? fmt::format("{} breaks the door down.", fighter.name)
                          : fmt::format("{} batters the door: {} of {} left.", fighter.name, left,
                                        Door::full_integrity);
    if (left == 0) let_go(turn.state, edge);
    note_violence(turn, who.team);
    sound(turn, *fighter.at, cry_loudness, deed.tiles.front());
}

}  // namespace

Status check_door(const Survey& survey, Verb verb, Dir dir) {
    const Fighter& hero = survey.fighter(survey.actor());
    if (dir == Dir::none) return refuse("That needs a direction.");
    if (verb == Verb::hold) {
        const Door* door = known_door(survey.level(), *hero.at, dir);
        if (door != nullptr && door->state != DoorState::open) return {};
        return check_door_action(survey.scene, *hero.at, Verb::close, dir);
    }
    if (Status ok = check_door_action(survey.scene, *hero.at, verb, dir); !ok) return ok;
    if (verb == Verb::bash || survey.battle().moves_left > 0) return {};
    return refuse("That takes a move, and {} has none left.", hero.name);
}

void work_door(Turn& turn, Verb verb, Edge door) {
    Level& level = turn.level();
    const Who who = actor_of(turn);
    Fighter& fighter = turn.state.fighter(who);
    const Tile beyond =
        Survey(turn).body(who).contains(door.first()) ? door.second() : door.first();
    Event deed{.kind = EventKind::door, .who = who, .tiles = {beyond}};
    const auto tell = [&](std::string_view what) {
        deed.text = fmt::format("{} {}.", fighter.name, what);
    };
    const std::size_t place = turn.events.size();
    if (verb == Verb::bash) {
        batter(turn, door, deed);
    } else if (verb == Verb::hold) {
        if (level.layout().door_at(door)->state == DoorState::open)
            assert_ok(close_door(level, door));
        fighter.holding = door;
        tell("holds the door shut");
    } else {
        if (verb == Verb::unlock) {
            const std::string key = level.layout().door_at(door)->key;
            assert_ok(unlock_door(level, door, key));
        } else {
            assert_ok(verb == Verb::open ? open_door(level, door) : close_door(level, door));
        }
        tell(verb == Verb::unlock ? "unlocks the door"
             : verb == Verb::open ? "opens the door"
                                  : "shuts the door");
        let_go(turn.state, door);
        int& moves_left = battle_of(turn).moves_left;
        moves_left = std::max(moves_left - 1, 0);
    }
    // Before the news of those who heard it.
    turn.events.insert(turn.events.begin() + static_cast<std::ptrdiff_t>(place), std::move(deed));
}

void break_doors(Turn& turn, const TileMask& area) {
    for (const Edge edge : edges_seen(turn.level().layout(), area)) {
        const Door* door = turn.level().layout().door_at(edge);
        if (door == nullptr || door->secret || door->state == DoorState::open) continue;
        assert_ok(damage_door(turn.level(), edge, Door::full_integrity));
        let_go(turn.state, edge);
        turn.say(EventKind::smashed, "A door bursts apart.");
    }
}

}  // namespace edgewise::game::battle
