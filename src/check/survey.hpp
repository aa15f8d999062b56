#pragma once

#include <map>

#include "edgewise/check/check.hpp"

namespace edgewise::checking {

/// A key or a button: something that, once reached, opens doors for good.
struct Token {
    std::string key{};          ///< Empty for a button.
    std::optional<Place> at{};  ///< Of its first copy; nothing for a key that lies nowhere.
};

/// A door that is locked.
struct Lock {
    int level = 0;
    Edge edge{};
    std::vector<int> tokens{};  ///< Any one of them opens it.
};

/// One direction of a door, a curtain or a link that joins two patches.
struct Gate {
    int to = 0;
    Place at{};                  ///< Where the player stands before it.
    std::optional<Edge> edge{};  ///< Nothing for a link.
    std::optional<int> lock{};
    bool secret = false;
    bool two_way = false;  ///< Whoever passes this edge can pass it back.
};

/// Floor within which a player walks freely, both ways.
struct Patch {
    Place first{};
    std::int64_t tiles = 0;
    std::vector<Gate> gates{};
    std::vector<int> tokens{};
};

/// A dungeon boiled down to a graph of patches. Creatures are left out, and props are solid.
class Survey {
public:
    explicit Survey(const Dungeon& dungeon);

    /// Nothing for void, or under a blocking prop.
    std::optional<int> patch_at(Place place) const;
    /// Null if no blocking prop covers the tile.
    const Entity* prop_at(Place place) const;

    /// What a player reaches who gathers every token on the way. A token counts even if it lies
    /// where there is no way back: find_traps answers for that.
    struct Spread {
        std::vector<bool> patches;
        std::vector<bool> tokens;
    };
    Spread spread(int from, bool through_secrets) const;

    const Dungeon& dungeon;
    std::vector<Patch> patches;
    std::vector<Token> tokens;
    std::vector<Lock> locks;

private:
    struct Chunk {
        std::array<int, 4096> patches{};  ///< Plus one, or 0.
        bool unused() const { return false; }
    };

    void find_patches(int level);
    void flood(Place first, const TileMask& props);
    void find_doors(int level);
    void find_contents(int level);
    void add_button(const Button& button, Place place, Patch& patch);
    int token_for_key(const std::string& key);

    std::vector<detail::ChunkGrid<Chunk>> labels_;
    std::map<std::string, int> keys_;
    std::map<std::pair<int, Edge>, int> locks_by_edge_;
};

/// "(3,4)", with " on level 1" if there are several.
std::string describe(const Dungeon& dungeon, Place place);
std::string describe(const Dungeon& dungeon, int level, Edge edge);
/// "room 3 (Crypt)", likewise.
std::string describe_room(const Dungeon& dungeon, int level, RoomId room);

}  // namespace edgewise::checking
