#pragma once

#include "edgewise/game/game.hpp"
#include "edgewise/sight/light.hpp"

/// Questions about a fight on the map, for a screen or a bot. None changes the game, and none tells
/// of a foe that the party does not see. At any other time each gives nothing. See docs/fights.md.
namespace edgewise::game {

/// Why a blow is more or less likely to land.
struct Reason {
    std::string text{};  ///< "cover"
    int change = 0;      ///< In percentage points.

    friend bool operator==(const Reason&, const Reason&) = default;
};

/// A blow or a shot that has not been struck yet.
struct Blow {
    static constexpr int usual_chance = 80;

    Who attacker{};
    Who target{};
    int chance = 100;  ///< That it lands: usual_chance and its reasons, kept from 5 to 95.
    int least = 0;     ///< The health that it takes if it lands, critical hits aside.
    int most = 0;
    std::vector<Reason> reasons{};

    friend bool operator==(const Blow&, const Blow&) = default;
};

/// What a command would do, as far as the party can tell.
struct Forecast {
    std::vector<Tile> path{};  ///< Of the hero who moves, or of the foe that is shoved.
    int cost = 0;              ///< In moves.
    std::vector<Tile> area{};
    std::vector<Blow> blows{};         ///< By the hero, or for a move, at the hero.
    std::vector<std::string> notes{};  ///< Sentences on all else that would come of it.
};

/// Refuses what play() would refuse.
[[nodiscard]] Result<Forecast> forecast(const Game& game, const Command& command);

/// What an attack, a shove, an item or a skill takes for its target.
enum class Aimed : std::uint8_t { nothing, hero, foe, tile };
Aimed aimed_at(const Game& game, const Command& command);

/// How far a fighter goes in a turn, and how far its attack carries, in tiles.
struct Measures {
    int move = 0;
    int reach = 0;
    bool shoots = false;  ///< Otherwise it fights hand to hand, and has a zone of control.
};
Measures measures_of(const Game& game, Who who);

/// The order of a whole round, as it would be now.
std::vector<Who> initiative(const Game& game);

/// One fighter's plain attack on another, if they stood on those tiles. Nothing if it could not
/// strike from there.
std::optional<Blow> blow_between(const Game& game, Who attacker, Tile from, Who target, Tile at);

/// The best tile for the hero who is to act to attack that foe from, in this turn. It may be the
/// one that the hero is on.
std::optional<Tile> place_to_strike(const Game& game, int foe);

/// The indices of the standing foes that the party sees.
std::vector<int> foes_in_sight(const Game& game);

/// The tiles on which those foes end a hero's move.
TileMask zones_of_control(const Game& game);

/// The light as far as the party can see. It is also given while exploring.
Lighting lighting(const Game& game);

/// A small dungeon whose two fights teach the rules of the map.
Dungeon map_tutorial();

}  // namespace edgewise::game
