#pragma once

#include "game/turn.hpp"

/// The rules, by the file that holds them. Each `check_` says why a command is illegal, and
/// changes nothing; the function after it carries the command out.
namespace edgewise::game {

// setup.cpp

/// Gives the dungeon's keys, and items that the catalogue lacks, entries of their own.
void adopt_items(Catalogue& catalogue, const Dungeon& dungeon);
[[nodiscard]] Status enter_dungeon(Turn& turn, Dungeon dungeon, const GameOptions& options);
/// "iron_key" as "Iron key".
std::string title_of(std::string_view id);

// start.cpp

/// Finds the start, and gives the last level an exit, where the map names none.
[[nodiscard]] Result<Place> settle_start_and_exit(Dungeon& dungeon);
/// The nearest tile that nothing blocks, by walking.
std::optional<Tile> free_tile_near(const Level& level, Tile tile);

// stock.cpp

/// Each does nothing if there is no space, or nothing in the catalogue to place.
void place_monster(Turn& turn, int level_index, Tile tile);
void place_loot(Turn& turn, int level_index, Tile tile);
void stock_level(Turn& turn, int level_index, Tile keep_clear);

// actions.cpp: the verbs from move to add_room.

[[nodiscard]] Status check_action(Scene scene, Tile from, const Command& command);
void act(Turn& turn, const Command& command);

// door_actions.cpp

/// Null for a secret door, which is a wall to players.
const Door* known_door(const Level& level, Tile from, Dir dir);
[[nodiscard]] Status check_door_action(Scene scene, Tile from, Verb verb, Dir dir);
void act_on_door(Turn& turn, Verb verb, Dir dir);
void press_button(Turn& turn);

// travel.cpp

/// Where the stairs or the exit of a tile lead; nothing at the dungeon's end.
std::optional<Place> way_on(const Exploration& exploration, Tile from);
/// False if there is no space at the far end.
bool travel(Turn& turn, Place to, std::string_view text);
/// Sets off what lies on the tile that the party has stepped onto.
void tread(Turn& turn);
/// Shows the room's and the tile's notes.
void look_about(Turn& turn);
void update_fog(Turn& turn);

// secrets.cpp

std::optional<EntityId> trap_at(const Level& level, Tile tile);
void spring_trap(Turn& turn, EntityId trap);
void search(Turn& turn);
void reveal_map(Turn& turn);

// minds.cpp

/// Gives an entity of that level a mind, as the catalogue's monster most like it.
void awaken(Turn& turn, int level_index, EntityId id);
Monster& monster_of(Turn& turn, EntityId id);
std::string name_of(const Catalogue& catalogue, const Level& level, const Monster& monster);

// ticks.cpp

void pass_ticks(Turn& turn, int ticks);
/// Sets the monsters within earshot hunting.
void make_noise(Turn& turn);

// fighters.cpp

Fighter make_fighter(const Catalogue& catalogue, const std::string& kind, int rank);
Stats stats_now(Scene scene, Who who);
std::vector<Who> standing(const State& state, Team team);
void hurt(Turn& turn, Who who, int amount, std::string_view remark = {});
void heal(Turn& turn, Who who, int amount);
/// Gives each hero that percentage of full health and focus.
void refresh_party(Turn& turn, int percent);
void gain_experience(Turn& turn, int amount);
/// Ends the game if no hero stands.
bool check_defeat(Turn& turn);

constexpr Team other(Team team) {
    return team == Team::party ? Team::foes : Team::party;
}

// inventory.cpp: equip, unequip and drop.

[[nodiscard]] Status check_gear(Scene scene, const Command& command);
void change_gear(Turn& turn, const Command& command);
void gain_item(Turn& turn, const std::string& id);
void spend_item(State& state, const std::string& id);

// effects.cpp: use and skill.

/// Null for an id that leads nowhere.
const Effect* effect_of(const Catalogue& catalogue, const Command& command);
[[nodiscard]] Status check_effect(Scene scene, Who user, const Command& command);
void apply_effect(Turn& turn, Who user, const Command& command);
void lay_field(Turn& turn, const std::string& kind, Team team);

// blows.cpp

[[nodiscard]] Status check_target(Scene scene, Who attacker, int target);
/// One blow of that strength, less the target's defence.
void strike(Turn& turn, Who target, int strength);
void attack(Turn& turn, Who attacker, int target);
Command choose_for_foe(Turn& turn, Who foe);

// combat.cpp

[[nodiscard]] Status check_fight_command(Scene scene, const Command& command);
void fight(Turn& turn, const Command& command);
void change_row(Turn& turn, Who who);
/// Plays foes and ends rounds until a hero is to act, or the fight is over.
void run_until_hero(Turn& turn);
void order_round(Turn& turn);

// encounter.cpp

void begin_fight(Turn& turn, EntityId monster, bool ambush);
void win_fight(Turn& turn);
void leave_fight(Turn& turn, std::string_view text);

// validate.cpp

[[nodiscard]] Status validate_state(Scene scene);

}  // namespace edgewise::game
