#pragma once

#include <algorithm>
#include <optional>
#include <set>

#include "edgewise/game/catalogue.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/map/dungeon.hpp"
#include "edgewise/map/traps.hpp"

/// All that changes in play, as plain data. Read it through Game::state; only commands change it.
namespace edgewise::game {

/// The faction of the party's entity, and so the name of its fog.
inline constexpr std::string_view party_faction = "party";
inline constexpr int max_rank = 99;

enum class Mode : std::uint8_t { menu, exploration, combat, victory, defeat };
inline constexpr std::array<std::string_view, 5> mode_names{"menu", "exploration", "combat",
                                                            "victory", "defeat"};
std::string_view to_string(Mode mode);

/// The state machine: whether one mode may follow another.
bool may_follow(Mode from, Mode to);

enum class Team : std::uint8_t { party, foes };
inline constexpr std::array<std::string_view, 2> team_names{"party", "foes"};

/// Names one fighter. The fallen keep their index.
struct Who {
    Team team = Team::party;
    int index = 0;

    friend constexpr auto operator<=>(Who, Who) = default;
};

/// A hero, or a monster in a fight.
struct Fighter {
    std::string kind{};  ///< Its id in the catalogue.
    std::string name{};
    Row row = Row::front;
    int rank = 1;
    int health = 1;
    int focus = 0;                   ///< Pays for skills.
    bool defending = false;          ///< Until its next turn.
    Table<std::string> equipment{};  ///< Item ids by slot.
    /// Its body. In rows, heroes and escorts have none. On the map, the fallen have none, nor has
    /// a hero who is waiting for space.
    std::optional<EntityId> entity{};

    // The rest is for a fight on the map.

    std::optional<Tile> at{};       ///< Where it stands, or fell.
    bool has_free_blow = false;     ///< It has a blow for the first who steps away from it.
    bool has_called = false;        ///< It has been for help, and now fights to the end.
    std::optional<Edge> holding{};  ///< The door that it holds shut until its next turn.

    bool standing() const { return health > 0; }
};

struct Progress {
    int gold = 0;
    int experience = 0;
    int fights_won = 0;
    int monsters_slain = 0;
    int secrets_found = 0;
};

enum class Mood : std::uint8_t { asleep, roaming, hunting, dazed };
inline constexpr std::array<std::string_view, 4> mood_names{"asleep", "roaming", "hunting",
                                                            "dazed"};

/// What drives a monster's entity about the map.
struct Monster {
    EntityId entity{};
    std::string kind{};  ///< Its id in the catalogue.
    Mood mood = Mood::roaming;
    int timer = 0;  ///< Moves until it gives up the hunt, comes round, or patrols again.
    Tile quarry{};  ///< Where it last saw or heard the party.
    std::vector<Tile> patrol{};  ///< The next stop first.
    std::vector<Dir> route{};    ///< To that stop, the next step last.
};

/// What the game keeps beside each level.
struct LevelState {
    std::vector<Monster> monsters{};  ///< In order of id, which is the order that they move in.
    std::set<RoomId> visited{};
    bool board = false;  ///< Whether play can add rooms to it.
};

/// The dungeon manager's data, alive only in a dungeon.
struct Exploration {
    Dungeon dungeon{};
    std::vector<LevelState> level_states{};
    int level_index = 0;  ///< The index of the party's level.
    /// One entity stands for the whole party. In a fight on the map, it is the hero who is to act.
    EntityId party{};
    Tile entrance{};  ///< Where it came into this level, and where an escape leads.
    int tick = 0;

    const Level& level() const { return dungeon.levels[level_index]; }
    Level& level() { return dungeon.levels[level_index]; }
    Tile position() const { return level().entities().find(party)->at; }
    const Fog& fog() const { return level().fog(party_faction); }
    /// Null unless that entity of the party's level is a monster.
    const Monster* monster(EntityId id) const;
};

struct Field {
    std::string kind{};       ///< Its id in the catalogue.
    Team team = Team::party;  ///< Whom it lies on.
    int rounds = 1;           ///< Left, this one included.
    std::vector<int> only{};  ///< If there are any, it lies only on these of the team.

    bool lies_on(Who who) const {
        return who.team == team && (only.empty() || std::ranges::count(only, who.index) > 0);
    }
};

struct Cloud {
    std::vector<Tile> tiles{};
    int rounds = 1;  ///< Left, this one included.
};

/// What a fight on the map keeps beyond its fighters.
struct Battle {
    static constexpr int max_foes = 200;

    EntityId leader{};     ///< The first hero's id, and the party's. The others' ids follow it.
    int moves_left = 0;    ///< To whoever is first in the order.
    int quiet_rounds = 0;  ///< Since anybody struck at anything.
    std::vector<Cloud> smoke{};
    bool is_ambush = false;  ///< Until the end of the round that the foes miss.
    /// Whether a foe has struck at a hero or a door: 2 in this round, 1 in the last, else 0.
    int pressure = 0;
};

/// The combat manager's data, alive only in a fight.
struct Combat {
    std::vector<Fighter> foes{};
    /// Who is yet to act in this round. Between commands, the first is a hero.
    std::vector<Who> order{};
    std::vector<Field> fields{};
    int round = 1;
    std::optional<Battle> battle{};  ///< Only in a fight on the map.
};

struct State {
    Mode mode = Mode::menu;
    std::vector<Fighter> heroes{};
    Table<int> inventory{};  ///< How many of each item, worn ones aside.
    Progress progress{};
    std::optional<Exploration> exploration{};  ///< In every mode but the menu.
    std::optional<Combat> combat{};
    Rng rng{0};
    Fights fights = Fights::rows;

    bool in_battle() const { return combat && combat->battle; }
    /// The foes exist only in a fight.
    const std::vector<Fighter>& team(Team which) const {
        return which == Team::party ? heroes : combat->foes;
    }
    std::vector<Fighter>& team(Team which) { return which == Team::party ? heroes : combat->foes; }
    const Fighter& fighter(Who who) const { return team(who.team)[who.index]; }
    Fighter& fighter(Who who) { return team(who.team)[who.index]; }
};

/// Its kind's stats at its rank, with its equipment. `health` and `focus` are the most it can have.
Stats stats_of(const Catalogue& catalogue, const Fighter& fighter);

/// The experience at which heroes reach a rank.
int experience_for(int rank);

}  // namespace edgewise::game
