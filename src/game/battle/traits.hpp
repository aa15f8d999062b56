// What the catalogue's numbers mean on the map, and what stands in for those that it leaves out.
#pragma once

#include "edgewise/game/state.hpp"
#include "edgewise/nav/move_rules.hpp"

namespace edgewise::game::battle {

/// How far all see once they are fighting, however near-sighted at other times.
inline constexpr int fighting_sight = 10;
/// How far a shot or a throw carries, where the catalogue does not say.
inline constexpr int usual_range = 6;

/// One creature on the map. Lengths are in tiles.
struct Traits {
    int move = 0;
    int reach = 1;
    bool shoots = false;  ///< Otherwise it fights hand to hand, and has a zone of control.
    int sight = 0;
    int darkvision = 0;
    int light = 0;
    bool flies = false;
    bool opens_doors = false;
    int battering = 0;  ///< What one blow takes from a door.
    int attack = 0;
};

/// One that is `alert` is in a fight, and knows it.
Traits monster_traits(const Creature& kind, const Stats& stats, bool alert);
Traits hero_traits(const Creature& kind, const Stats& stats, bool is_leader);

/// Doors are left as they are.
MoveRules movement_of(const Traits& traits, std::optional<EntityId> body);

/// Ground that a walker cannot stand on, and does not come back from.
bool is_deadly(std::string_view ground);
/// Ground that a walker wades through.
bool is_heavy(std::string_view ground);

/// Whether it lays a hostile field.
bool blights(const Catalogue& catalogue, const Effect& effect);

/// How an item or a skill is aimed.
struct Aim {
    bool helps = false;                ///< It is meant for allies.
    std::optional<AreaShape> shape{};  ///< Without one, it is aimed at one fighter.
    int range = 0;                     ///< To that fighter, or to the tile that it is aimed at.
    int length = 0;

    bool needs_tile() const { return shape && shape != AreaShape::emanation; }
};

Aim aim_of(const Catalogue& catalogue, const Effect& effect, const Traits& user, bool is_item);

}  // namespace edgewise::game::battle
