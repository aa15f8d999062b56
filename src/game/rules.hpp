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
/// Puts the entity that stands for the party on a tile that is free, or its own.
void put_party(Turn& turn, Tile tile);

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
void spring_trap(Turn& turn, EntityId trap, const std::vector<Who>& victims);
void search(Turn& turn);
void reveal_map(Turn& turn);

// minds.cpp

/// Gives an entity of that level a mind, as the catalogue's monster most like it.
void awaken(Turn& turn, int level_index, EntityId id);
Monster& monster_of(Turn& turn, EntityId id);
std::optional<EntityId> monster_at(const Exploration& exploration, Tile tile);
/// Takes an entity off the party's level, with its mind if it has one.
void remove_monster(Turn& turn, EntityId id);
std::string name_of(const Catalogue& catalogue, const Level& level, const Monster& monster);

// ticks.cpp

inline constexpr int usual_monster_sight = 6;
void start_hunt(Monster& monster, Tile quarry);
void pass_ticks(Turn& turn, int ticks);
/// Sets the monsters within earshot hunting.
void make_noise(Turn& turn);

// fighters.cpp

Fighter make_fighter(const Catalogue& catalogue, const std::string& kind, int rank);
Stats stats_now(Scene scene, Who who);
std::vector<Who> standing(const State& state, Team team);
int health_lost(Scene scene, Who who);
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
/// Whether there is such an item or skill, and the user can pay for it.
[[nodiscard]] Status check_means(Scene scene, Who user, const Command& command);
[[nodiscard]] Status check_healing(Scene scene, Team team, const Effect& effect, int target);
[[nodiscard]] Status check_effect(Scene scene, Who user, const Command& command);
/// Of its healing, or else of its blow.
int strength_of(Scene scene, Who user, const Effect& effect);
void pay_for_effect(Turn& turn, Who user, const Command& command);
void apply_effect(Turn& turn, Who user, const Command& command);
void perform_feat(Turn& turn, Feat feat, Dir dir);
/// On a whole team, or `only` on those of it.
void lay_field(Turn& turn, const std::string& kind, Team team, std::vector<int> only = {});

// blows.cpp

[[nodiscard]] Status check_target(Scene scene, Who attacker, int target);
/// The least and the most that a blow of that strength comes to, critical hits aside.
std::pair<int, int> strengths_of_blow(int strength);
/// What is left of that amount past the target's defence.
int wound_from(Scene scene, Who target, int amount);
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
/// All who stand, the fastest first, with ties to the party.
std::vector<Who> by_speed(Scene scene);
void end_round(Turn& turn);
void defend(Turn& turn, Who who, int focus_gained = 1);

// encounter.cpp

/// The monster as a foe, with the wounds that it has.
Fighter fighter_for(Turn& turn, EntityId monster);
void lay_zone_fields(Turn& turn);
void begin_fight(Turn& turn, EntityId monster, bool ambush);
/// The party starts it, and so may have the first round to itself.
void fall_on(Turn& turn, EntityId monster);
void win_fight(Turn& turn);
/// The reward for those of them who fell.
void take_spoils(Turn& turn, std::vector<Fighter> foes);
void leave_fight(Turn& turn, std::string_view text);

/// Fights on the map. Their own rules are in battle/rules.hpp.
namespace battle {

// battle/turns.cpp

void begin(Turn& turn, EntityId monster, bool ambush);
void play(Turn& turn, const Command& command);

// battle/legal.cpp

[[nodiscard]] Status check(Scene scene, Pathfinder& paths, const Command& command);
std::vector<Command> commands(Scene scene, Pathfinder& paths);

// battle/bodies.cpp

/// Makes the heroes one party again, where the last to act stands.
void gather(Turn& turn);

// battle/alarm.cpp

/// Whether it has a way to strike at the party. If not, there is no fight to be had.
bool can_get_at_party(Turn& turn, const Monster& monster);

// battle/exploring.cpp

/// Nothing for a range of 0.
std::optional<CarriedLight> torch_of(int range);
std::optional<CarriedLight> party_light(Turn& turn);
void equip_monster(const Creature& kind, Entity& body);
/// Keeps a walker off chasms and lava, and lets a flyer cross low walls.
void mind_the_ground(const Creature& kind, MoveRules& rules);
/// Puts escorts beside those of these monsters that have no company.
void bring_escorts(Turn& turn, int level_index, std::vector<EntityId> monsters);
void kindle_braziers(Level& level);
/// Whether the tile is a chasm or lava, in a game that minds them.
bool bars_walkers(const State& state, const Level& level, Tile tile);
/// For starting a fight with a monster that is on that tile.
[[nodiscard]] Status check_opening_shot(Scene scene, Pathfinder& paths, std::optional<Tile> tile);
/// What the heroes see between them. Between fights that is as far as `party_sight`.
void look(Turn& turn, int party_sight, TileMask& seen);

}  // namespace battle

// validate.cpp

[[nodiscard]] Status validate_state(Scene scene);

}  // namespace edgewise::game
