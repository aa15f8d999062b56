// The game. Python's is always in a dungeon: it has no use for the menu.
#include "edgewise/game/battle.hpp"
#include "edgewise/game/guide.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "module.hpp"

namespace edgewise::python {
namespace {

using game::Game;

auto start_game(const Dungeon& dungeon, game::Catalogue catalogue,
                const game::GameOptions& options) {
    Game started(std::move(catalogue));
    game::Events events = must(started.start(dungeon, options));
    return std::pair{std::move(started), std::move(events)};
}

game::Stats stats_of_fighter(const Game& played, game::Who who) {
    const game::State& state = played.state();
    if ((who.team == game::Team::foes && !state.combat) || who.index < 0 ||
        who.index >= std::ssize(state.team(who.team))) {
        throw Refusal{{Error::Kind::not_found,
                       fmt::format("there is no fighter {} in that team", who.index)}};
    }
    return played.stats(who);
}

auto state_of(const Game& played) {
    const game::State& state = played.state();
    const game::Exploration& where = *state.exploration;
    return std::tuple{state.heroes, state.inventory, state.progress, state.combat, where.tick};
}

}  // namespace

void add_game_calls(Module& module) {
    module.slow("built_in_catalogue", game::built_in_catalogue);
    module.slow("load_catalogue", game::load_catalogue);
    module.quick("catalogue_of", [](const Game& played) { return played.catalogue(); });
    module.quick("write_catalogue", game::write_catalogue);
    module.slow("parse_catalogue", game::parse_catalogue);
    module.quick("catalogue_tables", [](const game::Catalogue& all) {
        return std::tuple{all.items, all.skills, all.heroes, all.monsters};
    });

    module.slow("start_game", start_game);
    module.slow("play",
                [](Game& played, const game::Command& command) { return played.play(command); });
    module.quick("check_command",
                 [](Game& played, const game::Command& command) { return played.check(command); });
    module.quick("commands", [](Game& played) { return played.commands(); });
    module.quick("actions_at", [](Game& played, Tile tile) { return played.actions_at(tile); });
    module.quick("command_log", [](const Game& played) { return played.record().commands; });
    module.quick("game_place", [](const Game& played) {
        const game::Exploration& where = *played.state().exploration;
        return std::tuple{played.mode(), where.level_index, where.position(),
                          played.state().fights};
    });
    module.quick("game_state", state_of);
    module.quick("fighter_stats", stats_of_fighter);
    module.slow("game_level",
                [](const Game& played) { return played.state().exploration->level(); });
    module.slow("game_hash", [](const Game& played) { return played.hash(); });
    module.slow("route_to", [](Game& played, Tile goal) { return game::route_to(played, goal); });
    module.slow("route_onward", [](Game& played) { return game::route_onward(played); });
    module.quick("monsters_in_sight", [](const Game& played) {
        std::vector<Entity> monsters;
        for (const EntityId id : game::monsters_in_sight(played)) {
            monsters.push_back(*played.state().exploration->level().entities().find(id));
        }
        return monsters;
    });

    module.slow("map_tutorial", game::map_tutorial);
    module.quick("forecast", game::forecast);
    module.quick("blow_between", game::blow_between);
    module.quick("place_to_strike", game::place_to_strike);
    module.quick("foes_in_sight", game::foes_in_sight);
    module.quick("zones_of_control",
                 [](const Game& played) { return game::zones_of_control(played).tiles(); });
    module.quick("measures_of", game::measures_of);
    module.quick("initiative", game::initiative);

    module.slow("write_game", game::write_game);
    module.slow("parse_game", game::parse_game);
    module.slow("save_game", game::save_game);
    module.slow("load_game", game::load_game);
    module.slow("verify_replay",
                [](std::string_view text) { return must(game::verify_replay(text)).problem; });
}

}  // namespace edgewise::python
