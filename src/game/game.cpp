// The game manager: hands each command to the rule that answers for it.
#include "game/rules.hpp"

namespace edgewise::game {
namespace {

constexpr bool is_action(Verb verb) {
    return verb <= Verb::add_room;
}
constexpr bool is_gear(Verb verb) {
    return verb >= Verb::equip && verb <= Verb::drop;
}

Status check_exploring(Scene scene, Pathfinder& paths, const Command& command) {
    const Verb verb = command.verb;
    if (verb == Verb::attack && scene.state.fights == Fights::map)
        return battle::check_opening_shot(scene, paths, command.to);
    if (is_action(verb)) return check_action(scene, scene.exploration().position(), command);
    if (verb >= Verb::attack) return refuse("There is no fight.");
    if (command.hero < 0 || command.hero >= std::ssize(scene.state.heroes)) {
        return refuse("There is no hero {}.", command.hero);
    }
    if (is_gear(verb)) return check_gear(scene, command);
    if (verb == Verb::change_row) return {};
    return check_effect(scene, {Team::party, command.hero}, command);
}

void explore(Turn& turn, const Command& command) {
    if (is_action(command.verb)) {
        act(turn, command);
    } else if (command.verb == Verb::attack) {
        fall_on(turn, *monster_at(turn.exploration(), *command.to));
    } else if (is_gear(command.verb)) {
        change_gear(turn, command);
        // What a hero wears may give light.
        if (turn.state.fights == Fights::map) put_party(turn, turn.exploration().position());
    } else if (command.verb == Verb::change_row) {
        change_row(turn, {Team::party, command.hero});
    } else {
        apply_effect(turn, {Team::party, command.hero}, command);
        pass_ticks(turn, 1);
    }
}

}  // namespace

Game::Game(Catalogue catalogue)
    : record_{catalogue}, catalogue_(std::move(catalogue)), scratch_(std::make_unique<Scratch>()) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Result<Game> Game::resume(Record record, State state) {
    if (Status ok = record.catalogue.validate(); !ok) return fail(ok.error());
    Game game(record.catalogue);
    adopt_items(game.catalogue_, record.dungeon);
    if (state.fights != record.options.fights)
        return fail(Error::Kind::invalid, "its fights are not those of its options", "/state");
    if (Status ok = validate_state({game.catalogue_, state}); !ok) return fail(ok.error());
    game.record_ = std::move(record);
    game.state_ = std::move(state);
    return game;
}

Result<Game> Game::replay(const Record& record) {
    Game game(record.catalogue);
    if (const auto began = game.start(record.dungeon, record.options); !began) {
        return fail(began.error());
    }
    for (const Command& command : record.commands) {
        if (const auto played = game.play(command); !played) {
            return fail(
                Error::Kind::invalid,
                fmt::format("command {} ({}) is refused: {}", game.record_.commands.size() + 1,
                            to_string(command), played.error().message));
        }
    }
    return game;
}

Result<Events> Game::start(Dungeon dungeon, const GameOptions& options) {
    if (mode() != Mode::menu) {
        return fail(Error::Kind::invalid,
                    fmt::format("a game starts from the menu, not from {}", to_string(mode())));
    }
    if (Status ok = record_.catalogue.validate(); !ok) return fail(ok.error());

    Catalogue catalogue = record_.catalogue;
    adopt_items(catalogue, dungeon);
    State state;
    Turn turn{catalogue, state, *scratch_};
    if (Status ok = enter_dungeon(turn, dungeon, options); !ok) return fail(ok.error());
    catalogue_ = std::move(catalogue);
    state_ = std::move(state);
    record_.dungeon = std::move(dungeon);
    record_.options = options;
    return std::move(turn.events);
}

Status Game::quit() {
    return change_mode(state_, Mode::menu).map([this] {
        catalogue_ = record_.catalogue;
        record_ = {catalogue_};
    });
}

Status Game::check(const Command& command) const {
    if (command.verb > Verb::hold || command.dir > Dir::none) return refuse("That is no command.");
    if (command.to && !limits::check_tile(*command.to)) return refuse("There is no such tile.");
    const Scene scene{catalogue_, state_};
    const std::scoped_lock lock(scratch_->guiding);
    switch (mode()) {
        case Mode::exploration: return check_exploring(scene, scratch_->paths, command);
        case Mode::combat:
            return state_.in_battle() ? battle::check(scene, scratch_->paths, command)
                                      : check_fight_command(scene, command);
        case Mode::menu: return refuse("No game has been started.");
        default: return refuse("The game is over.");
    }
}

Result<Events> Game::play(const Command& command) {
    if (Status ok = check(command); !ok) return fail(ok.error());
    Turn turn{catalogue_, state_, *scratch_};
    if (state_.in_battle()) {
        battle::play(turn, command);
    } else if (mode() == Mode::combat) {
        fight(turn, command);
    } else {
        explore(turn, command);
    }
    update_fog(turn);
    record_.commands.push_back(command);
    return std::move(turn.events);
}

Stats Game::stats(Who who) const {
    const bool exists = (who.team == Team::party || state_.combat) && who.index >= 0 &&
                        who.index < std::ssize(state_.team(who.team));
    return exists ? stats_now({catalogue_, state_}, who) : Stats{};
}

}  // namespace edgewise::game
