#pragma once

#include <map>
#include <ranges>

#include "edgewise/check/check.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/detail/room_numbers.hpp"

namespace edgewise::checking {

/// A key or a button: something that, once reached, opens doors for good.
struct Token {
    std::string key{};  ///< Empty for a button.
    std::vector<Place> copies{};
};

/// What keeps a door shut: its lock, or for a player who does not search, its being secret.
struct Lock {
    int level = 0;
    Edge edge{};
    std::vector<int> tokens{};  ///< Any one of them opens it.
    bool is_secrecy = false;
};

/// One direction of a door, a curtain or a link that joins two patches.
struct Gate {
    int to = 0;
    Place at{};                  ///< Where the player stands before it, or the link.
    std::optional<Edge> edge{};  ///< Nothing for a link.
    std::optional<int> lock{};
    std::optional<int> secrecy{};  ///< Among the locks.
    bool two_way = false;          ///< Whoever passes this edge can pass it back.

    std::optional<int> shut_by(bool through_secrets) const {
        return secrecy && !through_secrets ? secrecy : lock;
    }
};

/// Floor within which a player walks freely, both ways.
struct Patch {
    std::span<const Rect> rows{};  ///< None for a pit or teleporter, or the arrival on one.
    std::vector<Gate> gates{};
    std::vector<int> tokens{};
};

/// A dungeon boiled down to a graph of patches. Creatures are left out, and props are solid.
class Survey {
public:
    explicit Survey(const Dungeon& surveyed);

    /// Nothing for void, or under a blocking prop.
    std::optional<int> patch_at(Place place) const;
    /// The same for one who is put there. A pit or teleporter takes whoever steps onto it, so its
    /// own patch leads only down its link; whoever arrives on it has another patch, to step off.
    std::optional<int> patch_on_arrival(Place place) const;
    auto patches_of(int level) const {
        const Floor& floor = floors_[level];
        return std::views::iota(floor.first_patch, floor.first_patch + floor.regions.count());
    }
    /// Null if no blocking prop covers the tile.
    const Entity* prop_at(Place place) const;

    const Dungeon& dungeon;
    std::vector<Patch> patches;
    std::vector<Token> tokens;
    std::vector<Lock> locks;

private:
    /// The patches of one level are its regions, numbered on from `first_patch`.
    struct Floor {
        detail::Regions regions;
        int first_patch = 0;
    };

    void find_patches(int level);
    void find_doors(int level);
    void add_gates(int level, Edge edge, Gate gate);
    void find_contents(int level);
    void add_token(int token, Place place);
    void add_button(const Button& button, Place place);
    int token_for_key(const std::string& key);

    std::vector<Floor> floors_;
    std::map<std::string, int> keys_;
    std::multimap<std::pair<int, Edge>, int> locks_by_edge_;
    std::map<Place, int> arrivals_;  ///< For each pit and teleporter.
};

/// "(3,4)", with " on level 1" if there are several.
std::string describe(const Dungeon& dungeon, Place place);
std::string describe(const Dungeon& dungeon, int level, Edge edge);
/// The room that holds a place, likewise: "room 3 (Crypt)", or "the hallway at (3,4)".
std::string describe_room(const Dungeon& dungeon, const detail::RoomNumbers& numbers, Place place);

}  // namespace edgewise::checking
