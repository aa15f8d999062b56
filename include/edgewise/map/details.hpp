#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edgewise/grid/rect.hpp"
#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/map/entity.hpp"

namespace edgewise {

/// A part of a level that has its own look. Later zones lie over earlier ones.
struct Zone {
    std::string theme{};
    Rect box{};
    Props unknown_keys{};  ///< Here and below: kept from the file, and saved again.

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// A strongroom. Its box holds a ring of void, the floor inside, and one gate tile in the ring.
struct Vault {
    Rect box{};
    Tile gate{};
    Props unknown_keys{};

    friend bool operator==(const Vault&, const Vault&) = default;
};

/// What a level says about itself as a whole.
struct LevelDetails {
    std::string name{};
    std::optional<Tile> start{};
    std::optional<Tile> exit{};
    std::vector<Tile> other_exits{};  ///< Tiles that count as the exit too.
    std::optional<Vault> vault{};
    std::vector<Zone> zones{};
    std::string biome{};     ///< The look it was made for; empty for the default.
    std::uint64_t seed = 0;  ///< Chooses among art variants. No rule depends on it.
    Props props{};
    Props unknown_keys{};

    /// The exit, then the others.
    std::vector<Tile> exits() const;
    void add_exit(Tile tile);

    friend bool operator==(const LevelDetails&, const LevelDetails&) = default;
};

/// What a level says about one of its rooms.
struct RoomDetails {
    std::string name{};
    std::string note{};
    bool hallway = false;  ///< A passage rather than a place. No rule depends on it.
    Props props{};
    Props unknown_keys{};

    friend bool operator==(const RoomDetails&, const RoomDetails&) = default;
};

enum class Visibility : std::uint8_t { unseen, remembered, visible };

/// What one faction knows of a level.
struct Fog {
    TileMask explored{};  ///< Seen at some time, now included.
    TileMask visible{};   ///< Seen now.
    Props unknown_keys{};

    Visibility at(Tile tile) const {
        if (visible.contains(tile)) return Visibility::visible;
        return explored.contains(tile) ? Visibility::remembered : Visibility::unseen;
    }

    /// Whether the faction that this fog belongs to knows where an entity is: its own always,
    /// other creatures while in sight, and props once seen.
    bool shows(const Entity& entity, std::string_view faction) const {
        if (!faction.empty() && entity.faction == faction) return true;
        return (entity.is_creature() ? visible : explored).overlaps(entity.footprint());
    }

    friend bool operator==(const Fog&, const Fog&) = default;
};

}  // namespace edgewise
