// The map as a fight sees it at one moment: who stands where, and who can see, strike and go where.
// Every answer comes from the toolkit's public queries. They are worked out when first asked for,
// and kept, so make a new Survey after anything has changed.
#pragma once

#include "edgewise/game/battle.hpp"
#include "game/battle/traits.hpp"
#include "game/rules.hpp"

namespace edgewise::game::battle {

class Survey {
public:
    Survey(Scene of, Pathfinder& pathfinder) : scene(of), paths(pathfinder) {}
    explicit Survey(Turn& turn) : Survey(turn.scene(), turn.scratch.paths) {}

    // Fighters.

    const Fighter& fighter(Who who) const { return scene.state.fighter(who); }
    bool is_on_map(Who who) const;
    std::vector<Who> on_map(Team team) const;
    /// For one that is not on the map, the tile where it fell or waits.
    Rect body(Who who) const;
    Rect body_at(Who who, Tile tile) const { return Rect::at(tile, body(who).size()); }
    const Traits& traits(Who who) const;
    /// False of a foe that sleeps, or has not noticed the party, or has lost it.
    bool is_alert(Who who) const;

    // Sight.

    /// As far as any hero sees.
    const Lighting& lighting() const;
    const TileMask& smoke() const;
    SightOptions sight_of(const Traits& eye) const;
    /// What is within arm's reach is felt, even in smoke or darkness.
    bool sees(Rect eye, const Traits& traits, Rect target) const;
    bool sees(Who who, Who target) const { return sees(body(who), traits(who), body(target)); }
    /// Whether it sees that enemy. Heroes tell each other what they see.
    bool knows_of(Who who, Who enemy) const;
    std::vector<Who> enemies_seen_by(Who who) const;

    // Reach.

    /// The tiles so many steps from a footprint, or fewer, that a blow or a shot can get to.
    const TileMask& within(Rect body, int steps) const;
    bool is_within(Rect one, int steps, Rect other) const {
        return steps_between(one, other) <= steps && within(other, steps).overlaps(one);
    }
    bool has_zone(Who who) const { return is_alert(who) && !traits(who).shoots; }
    TileMask zones_of(std::span<const Who> fighters) const;

    // Movement.

    /// Where the fighter who is to act can go with the moves that it has left.
    const Reach& reach() const;
    /// The same places, less those that it would not knowingly step on.
    const std::vector<Reach::Stop>& stops() const;
    /// The tiles of an area that hold a pit or a teleporter.
    TileMask drops_in(Rect area) const;
    /// Those that hold a trap, found ones only unless `hidden_too`.
    TileMask traps_in(Rect area, bool hidden_too) const;

    Who actor() const { return scene.state.combat->order.front(); }
    const Battle& battle() const { return *scene.state.combat->battle; }
    const Level& level() const { return scene.level(); }

    Scene scene;
    Pathfinder& paths;

private:
    mutable std::map<Who, Traits> traits_;
    mutable std::optional<Lighting> lighting_;
    mutable std::optional<TileMask> smoke_;
    mutable std::map<std::array<int, 5>, TileMask> within_;
    mutable TileMask halts_;  ///< Lent to `reach_`.
    mutable std::optional<Reach> reach_;
    mutable std::optional<std::vector<Reach::Stop>> stops_;
};

/// Whether a hero holds that door shut.
bool is_held(const State& state, Edge door);
/// The rules that a fighter walks by in its turn, zones and pitfalls aside.
MoveRules walking_rules(const Survey& survey, Who who);
/// The cost of a way in whole moves.
int moves_in(double cost);

}  // namespace edgewise::game::battle
