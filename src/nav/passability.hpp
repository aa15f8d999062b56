// Who may cross what, as one value. Two movers with equal values may take the same steps, so the
// value is the key of every cache, and a cache learns about the level only by asking it.
//
// A new rule about where one may go is a field here: set it in `of`, and apply it in `ways` (for
// searches) and `obstacle_to_step` (for real moves). A rule about price goes in Mover::price.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/level.hpp"
#include "edgewise/nav/move_rules.hpp"

namespace edgewise::nav {

/// What a mover may do at 64 positions along a row, one bit each.
struct Ways {
    detail::Word fits = 0;
    /// By Dir: all its tiles may cross their own top sides (up, down) or left sides (left, right).
    std::array<detail::Word, 4> crosses{};
};

struct Passability {
    Size footprint{};
    DoorPolicy doors = DoorPolicy::as_is;
    bool avoid_entities = false;
    bool avoid_props = false;
    std::string_view faction{};  ///< Whose members it can pass. Empty where that changes nothing.

    /// `mover` is the entity that the rules name, or null.
    static Passability of(const MoveRules& rules, const Entity* mover) {
        return {.footprint = mover != nullptr ? mover->size : rules.footprint,
                .doors = rules.doors,
                .avoid_entities = rules.avoid_entities,
                .avoid_props = rules.avoid_props,
                .faction =
                    mover != nullptr && rules.avoid_entities ? mover->faction : std::string_view{}};
    }

    /// The same mover, with all that comes and goes during play out of its way.
    Passability unhindered() const {
        Passability free = *this;
        free.doors = DoorPolicy::all;
        free.avoid_entities = false;
        free.avoid_props = false;
        free.faction = {};
        return free;
    }

    /// For single tiles, entities aside. `word` is a column of 64 tiles, and a row.
    Ways ways(const Level& level, Tile word) const {
        const detail::LayoutChunk& chunk = level.layout().chunk_at({word.x * 64, word.y});
        Ways tiles{chunk.floor[word.y & 63]};
        for (const Dir dir : all_dirs) {
            tiles.crosses[static_cast<int>(dir)] = chunk.passable(dir, doors, word.y);
        }
        return tiles;
    }

    /// What stops one straight step of the whole footprint, entities aside.
    std::optional<Obstacle> obstacle_to_step(const Level& level, Tile from, Dir dir) const {
        return obstacle_ahead(level.layout(), Rect::at(from, footprint), dir, doors);
    }

    bool avoids_any() const { return avoid_entities || avoid_props; }
    /// Whether it may not pass a blocking entity. An ally can be passed, though not stopped on.
    bool is_stopped_by(const Entity& other) const {
        if (avoid_entities) return faction.empty() || other.faction != faction;
        return avoid_props && detail::is_solid_prop(other);
    }

    friend bool operator==(const Passability&, const Passability&) = default;
};

}  // namespace edgewise::nav
