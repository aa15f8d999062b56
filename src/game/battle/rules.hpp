// The rules of a fight on the map, by the file that holds them. What the rest of the game calls is
// in game/rules.hpp. The actor is whoever is first in the order.
#pragma once

#include "game/battle/survey.hpp"

namespace edgewise::game::battle {

// odds.cpp

/// One blow, as if the two stood there.
struct Strike {
    Who attacker;
    Rect from;
    Who target;
    Rect at;
    bool is_shove = false;
};
/// Says why it cannot strike that far, or sees nothing to strike at.
[[nodiscard]] Status check_strike(const Survey& survey, const Strike& strike, int reach);
/// The same without the words, for trying many places.
bool can_strike(const Survey& survey, const Strike& strike, int reach);
Blow odds_of(const Survey& survey, const Strike& strike, int strength);
/// For what does not miss.
Blow sure_blow(const Survey& survey, Who attacker, Who target, int strength);
/// Those that these enemies would strike at the actor, if its first step were to that tile.
std::vector<Blow> parting_blows(const Survey& survey, std::span<const Who> enemies, Tile step);

// deeds.cpp: attack, shove, use and skill.

/// All that a deed will do, but for the dice.
struct Deed {
    Effect effect{};
    int strength = 0;  ///< Of its blows or its healing.
    bool wounds = false;
    std::vector<Tile> area{};
    std::vector<Blow> blows{};
    std::vector<Who> helped{};
};
/// Whether it uses an item or a skill.
inline bool has_an_id(const Command& command) {
    return command.verb == Verb::use || command.verb == Verb::skill;
}
Aim aim_for(const Survey& survey, const Command& command);
[[nodiscard]] Status check_deed(const Survey& survey, const Command& command);
Deed plan_deed(const Survey& survey, const Command& command);
/// Adds the command once for each fighter or tile that it might be aimed at.
void add_aims(const Survey& survey, Command command, std::vector<Command>& out);

// outcomes.cpp

void do_deed(Turn& turn, const Command& command);
/// Rolls for it, and returns whether it landed.
bool roll_blow(Turn& turn, const Blow& blow);

// shoves.cpp

/// Where one who is driven back would end.
struct Shove {
    enum class End : std::uint8_t { floor, obstacle, trap, pit, deadly_ground };

    std::vector<Tile> path{};
    End end = End::floor;
    std::optional<EntityId> meets{};  ///< If that is the obstacle.
};
bool can_be_pushed(const Survey& survey, Who by, Who target);
Shove plan_shove(const Survey& survey, Who by, Who target, int tiles, bool knows_all_traps);
/// "It falls into the pit." Empty for an end on plain floor.
std::string describe(const Survey& survey, Who target, const Shove& shove);
void push_back(Turn& turn, Who by, Who target, int tiles);

// walking.cpp

/// Where a move by `to` or by `dir` would end.
std::optional<Tile> goal_of(const Survey& survey, const Command& command);
[[nodiscard]] Status check_walk(const Survey& survey, const Command& command);
/// To one of Survey::stops(). What it did not know of may stop it sooner.
void walk(Turn& turn, Tile goal);

// doors.cpp: open, close, unlock, bash and hold.

[[nodiscard]] Status check_door(const Survey& survey, Verb verb, Dir dir);
void work_door(Turn& turn, Verb verb, Edge door);
void break_doors(Turn& turn, const TileMask& area);

// bodies.cpp: who is on the map.

/// Puts the heroes round the party's tile, with the front row towards the foe.
void deploy(Turn& turn, Rect foe);
/// Takes the fallen off the map, brings on the heroes who can stand there, and notes each one's
/// place and health. It follows every change to any of those.
void settle(Turn& turn);

// alarm.cpp: what monsters know.

inline constexpr int blow_loudness = 5;  ///< In steps.
inline constexpr int cry_loudness = 8;
/// Takes a monster into the fight, if it is not in it.
void enlist(Turn& turn, EntityId monster);
/// Those that hear it wake, join the fight, and look for the party at `quarry`.
void sound(Turn& turn, Tile source, int loudness, Tile quarry);
/// Lets monsters see the heroes, and takes in those that the heroes see.
void watch(Turn& turn);

// openings.cpp

/// The health that a blow can be expected to take, in hundredths, and more if it would fell.
int worth_of(const Survey& survey, const Blow& blow);
/// The best place within the actor's move to attack any of these from.
std::optional<Tile> best_opening(const Survey& survey, std::span<const Who> targets);

// marches.cpp: where a foe goes when it has nobody to strike in this turn.

/// How many steps ahead a monster plans. It bounds every search, whatever the level's size.
inline constexpr int planning_range = 20;
/// The rules of a way that it could open for itself, whoever stands on it now.
MoveRules planning_rules(const Traits& traits, EntityId body);

/// This turn's part of a longer way.
struct March {
    Tile stop{};
    std::optional<Edge> door{};  ///< A shut one that it then stands before.
    bool arrives = false;
};
/// To the nearest free place that covers one of those tiles, or else up behind those who fill them.
/// Nothing if there is no way to any.
std::optional<March> march_to(const Survey& survey, const TileMask& goals);
/// The place within its move that the fewest enemies see, and of those, the farthest from them.
Tile hiding_place(const Survey& survey);

// foe_turn.cpp

void play_foe(Turn& turn);

// turns.cpp

/// Plays foes and ends rounds, until a hero is to act or the fight is over.
void run_turns(Turn& turn);
/// Keeps the fight from being taken for a lull.
void note_violence(Turn& turn, Team by);

// legal.cpp

[[nodiscard]] Status check_command(const Survey& survey, const Command& command);

inline Who actor_of(const Turn& turn) {
    return turn.state.combat->order.front();
}
inline Battle& battle_of(Turn& turn) {
    return *turn.state.combat->battle;
}

}  // namespace edgewise::game::battle
