// What the hero who is to act may do.
#include "game/battle/rules.hpp"

namespace edgewise::game::battle {
namespace {

Status check_flight(const Survey& survey) {
    for (const Who foe : survey.on_map(Team::foes)) {
        if (!survey.is_alert(foe)) continue;
        if (const std::vector<Who> seen = survey.enemies_seen_by(foe); !seen.empty()) {
            return refuse("A foe still sees {}. Get every hero out of sight first.",
                          survey.fighter(seen.front()).name);
        }
    }
    return {};
}

/// A straight step is given by its direction, as while exploring.
void add_moves(const Survey& survey, std::vector<Command>& out) {
    const Tile from = survey.body(survey.actor()).corner();
    for (const Reach::Stop& stop : survey.stops()) {
        const Dir dir = direction(from, stop.tile);
        const bool is_a_step = dir != Dir::none && survey.level().layout().is_passable(from, dir);
        out.push_back(is_a_step ? Command{Verb::move, dir}
                                : Command{.verb = Verb::move, .to = stop.tile});
    }
}

}  // namespace

Status check_command(const Survey& survey, const Command& command) {
    switch (command.verb) {
        case Verb::move: return check_walk(survey, command);
        case Verb::open:
        case Verb::close:
        case Verb::unlock:
        case Verb::bash:
        case Verb::hold: return check_door(survey, command.verb, command.dir);
        case Verb::attack:
        case Verb::shove:
        case Verb::use:
        case Verb::skill: return check_deed(survey, command);
        case Verb::wait:
        case Verb::defend: return {};
        case Verb::flee: return check_flight(survey);
        case Verb::change_row: return refuse("There are no rows on the map. Move instead.");
        default: return refuse("Not in the middle of a fight.");
    }
}

Status check(Scene scene, Pathfinder& paths, const Command& command) {
    return check_command(Survey(scene, paths), command);
}

std::vector<Command> commands(Scene scene, Pathfinder& paths) {
    const Survey survey(scene, paths);
    std::vector<Command> all;
    add_aims(survey, {Verb::attack}, all);
    add_moves(survey, all);
    add_aims(survey, {Verb::shove}, all);
    for (const std::string& id :
         scene.catalogue.creature(survey.fighter(survey.actor()).kind)->skills)
        add_aims(survey, {.verb = Verb::skill, .id = id}, all);
    for (const auto& [id, count] : scene.state.inventory)
        add_aims(survey, {.verb = Verb::use, .id = id}, all);
    for (const Verb verb : {Verb::open, Verb::close, Verb::unlock, Verb::hold, Verb::bash}) {
        for (const Dir dir : all_dirs) all.push_back({verb, dir});
    }
    for (const Verb verb : {Verb::defend, Verb::wait, Verb::flee}) all.push_back({verb});
    std::erase_if(all, [&](const Command& command) { return !check_command(survey, command); });
    return all;
}

}  // namespace edgewise::game::battle
