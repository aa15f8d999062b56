#pragma once

#include <concepts>
#include <span>
#include <type_traits>

#include "edgewise/game/game.hpp"

/// The one list of the state's fields, which the hash and both directions of a saved game follow.
/// `fields(value, visit)` calls `visit(name, field)` for each. The names are the file's keys.
namespace edgewise::game::detail {

using Names = std::span<const std::string_view>;

constexpr Names names_of(Dir) {
    return dir_names;
}
constexpr Names names_of(Row) {
    return row_names;
}
constexpr Names names_of(Mode) {
    return mode_names;
}
constexpr Names names_of(Team) {
    return team_names;
}
constexpr Names names_of(Mood) {
    return mood_names;
}
constexpr Names names_of(Verb) {
    return verb_names;
}
constexpr Names names_of(Feat) {
    return feat_names;
}
constexpr Names names_of(ItemType) {
    return item_type_names;
}

template <class T>
concept Named = requires(T value) { names_of(value); };

/// T, const or not.
template <class Given, class T>
concept Some = std::same_as<std::remove_const_t<Given>, T>;

void fields(Some<Who> auto& who, auto&& visit) {
    visit("team", who.team);
    visit("index", who.index);
}

void fields(Some<Fighter> auto& fighter, auto&& visit) {
    visit("kind", fighter.kind);
    visit("name", fighter.name);
    visit("row", fighter.row);
    visit("rank", fighter.rank);
    visit("health", fighter.health);
    visit("focus", fighter.focus);
    visit("defending", fighter.defending);
    visit("equipment", fighter.equipment);
    visit("entity", fighter.entity);
}

void fields(Some<Progress> auto& progress, auto&& visit) {
    visit("gold", progress.gold);
    visit("experience", progress.experience);
    visit("fights_won", progress.fights_won);
    visit("monsters_slain", progress.monsters_slain);
    visit("secrets_found", progress.secrets_found);
}

void fields(Some<Monster> auto& monster, auto&& visit) {
    visit("entity", monster.entity);
    visit("kind", monster.kind);
    visit("mood", monster.mood);
    visit("timer", monster.timer);
    visit("quarry", monster.quarry);
    visit("patrol", monster.patrol);
    visit("route", monster.route);
}

void fields(Some<LevelState> auto& level, auto&& visit) {
    visit("monsters", level.monsters);
    visit("visited", level.visited);
    visit("board", level.board);
}

/// All but the dungeon, which has a file format of its own.
void fields(Some<Exploration> auto& exploration, auto&& visit) {
    visit("level_index", exploration.level_index);
    visit("party", exploration.party);
    visit("entrance", exploration.entrance);
    visit("tick", exploration.tick);
    visit("level_states", exploration.level_states);
}

void fields(Some<Field> auto& field, auto&& visit) {
    visit("kind", field.kind);
    visit("team", field.team);
    visit("rounds", field.rounds);
}

void fields(Some<Combat> auto& combat, auto&& visit) {
    visit("round", combat.round);
    visit("foes", combat.foes);
    visit("order", combat.order);
    visit("fields", combat.fields);
}

void fields(Some<State> auto& state, auto&& visit) {
    visit("mode", state.mode);
    visit("random", state.rng);
    visit("heroes", state.heroes);
    visit("inventory", state.inventory);
    visit("progress", state.progress);
    visit("exploration", state.exploration);
    visit("combat", state.combat);
}

void fields(Some<GameOptions> auto& options, auto&& visit) {
    visit("seed", options.seed);
    visit("rank", options.rank);
    visit("stock", options.stock);
}

void fields(Some<Command> auto& command, auto&& visit) {
    visit("verb", command.verb);
    visit("dir", command.dir);
    visit("id", command.id);
    visit("hero", command.hero);
    visit("target", command.target);
}

template <class T>
concept HasFields = requires(T& value) { fields(value, 0); };

}  // namespace edgewise::game::detail
