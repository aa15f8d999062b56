#pragma once

#include <optional>

#include "nav/cost.hpp"
#include "nav/passability.hpp"

namespace edgewise::nav {

/// Move rules made definite for one level: where the mover may go, and what a step costs. Searches
/// and real moves both ask here, so a preview cannot differ from the charge.
struct Mover {
    const Level* level = nullptr;
    MoveRules rules{};  ///< Read for prices, and for which entity is the mover itself.
    Passability passability{};

    /// Nothing if the rules are out of range or name an entity that is gone.
    static std::optional<Mover> resolve(const Level& level, const MoveRules& rules);

    /// The same mover on another level, where it is not one of the entities.
    Mover visiting(const Level& other) const;

    Rect footprint_at(Tile tile) const { return Rect::at(tile, passability.footprint); }

    /// Whether a blocking entity is in its way, when passing through or when stopping there.
    bool is_blocked_by(EntityId id, bool stopping) const {
        if (id == rules.mover) return false;
        // Most movers need not look the entity up.
        if (passability.avoid_entities && (stopping || passability.faction.empty())) return true;
        return passability.is_stopped_by(*level->entities().find(id));
    }
    /// An ally, or anything else that blocks, where the mover would stop.
    bool is_crowded_at(Tile tile) const;

    bool pays_for_doors() const { return rules.door_cost > 0 && rules.doors != DoorPolicy::as_is; }
    bool pays_for_terrain() const { return rules.use_terrain && !level->terrain().is_flat(); }
    /// Whether a step's price depends only on its being straight or diagonal.
    bool is_flat() const { return !pays_for_doors() && !pays_for_terrain(); }

    /// Calls `visit(Edge)` for each shut door that a step to a neighbour sweeps over.
    template <class Visit>
    void for_each_shut_door(Tile from, Tile to, Visit visit) const {
        const Rect before = footprint_at(from);
        const Rect swept = before.united(footprint_at(to));
        for (const Tile tile : swept) {
            const auto& chunk = level->layout().chunk_at(tile);
            for (const Edge edge : {Edge{tile, Side::top}, Edge{tile, Side::left}}) {
                const auto shut = chunk.plane(edge.side, detail::EdgePlane::shut)[tile.y & 63];
                if ((shut & detail::bit_of(tile.x)) != 0 && swept.contains(edge.box()) &&
                    !before.contains(edge.box())) {
                    visit(edge);
                }
            }
        }
    }

    /// The price of a legal step that opens `doors` doors, after an odd or even number of
    /// diagonals. Nothing for a diagonal that would have to pay for a door.
    std::optional<Cost> price(Tile to, bool diagonal, bool odd, int doors) const {
        if (diagonal && doors > 0 && rules.door_cost > 0) return std::nullopt;
        const Cost steps = Cost{rules.step_cost} * terrain_at(to);
        if (!diagonal) return (steps + Cost{doors} * rules.door_cost) * unit;
        if (rules.diagonal == Diagonal::euclidean) return steps * root_two;
        if (rules.diagonal == Diagonal::equal) return steps * unit + 1;
        return steps * unit * (odd ? 2 : 1);
    }

private:
    int terrain_at(Tile tile) const {
        int dearest = 1;
        if (!pays_for_terrain()) return dearest;
        for (const Tile part : footprint_at(tile)) {
            dearest = std::max(dearest, level->terrain().cost(part));
        }
        return dearest;
    }
};

}  // namespace edgewise::nav
