#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edgewise/grid/rect.hpp"
#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/map/detail/memory.hpp"
#include "edgewise/map/entity.hpp"
#include "edgewise/map/room_shape.hpp"

namespace edgewise {

/// A part of a level that has its own look. Later zones lie over earlier ones.
struct Zone {
    std::string theme{};
    Rect box{};
    Props unknown_keys{};  ///< Here and below: kept from the file, and saved again.
    bool on_plans = true;  ///< Whether a plan tints and names it. Tile art has its look either way.

    friend void fields(detail::Some<Zone> auto& zone, auto visit) {
        visit.shown("theme", zone.theme, {.required = true});
        visit.shown("box", zone.box, {.required = true});
        visit.shown("on_plans", zone.on_plans, {.program_only = true});
    }
    friend bool operator==(const Zone&, const Zone&) = default;
};

/// A strongroom. Its box holds a ring of void, the floor inside, and one gate tile in the ring.
struct Vault {
    Rect box{};
    Tile gate{};
    Props unknown_keys{};
    bool on_plans = true;  ///< As for a Zone.

    friend void fields(detail::Some<Vault> auto& vault, auto visit) {
        visit.shown("box", vault.box, {.required = true});
        visit.shown("gate", vault.gate, {.required = true});
        visit.shown("on_plans", vault.on_plans, {.program_only = true});
    }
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

    friend void fields(detail::Some<LevelDetails> auto& level, auto visit) {
        visit.shown("name", level.name);
        visit.shown("biome", level.biome, {.program_only = true});
        visit.shown("seed", level.seed, {.program_only = true});
        visit.shown("start", level.start);
        visit.shown("exit", level.exit);
        visit.shown("other_exits", level.other_exits);
        visit.shown("vault", level.vault);
        visit.shown("zones", level.zones);
        visit.secret("props", level.props);
    }
    friend bool operator==(const LevelDetails&, const LevelDetails&) = default;
};

/// What a level says about one of its rooms.
struct RoomDetails {
    std::string name{};
    std::string note{};
    bool hallway = false;  ///< A passage rather than a place. No rule depends on it.
    Props props{};
    Props unknown_keys{};
    std::optional<RoomShape> shape{};  ///< Without one, its walls run along its edges.

    friend void fields(detail::Some<RoomDetails> auto& room, auto visit) {
        visit.secret("name", room.name);
        visit.shown("hallway", room.hallway);
        visit.secret("note", room.note, {.paragraph = true});
        visit.shown("shape", room.shape, {.program_only = true, .since = 2});
        visit.secret("props", room.props);
    }
    friend bool operator==(const RoomDetails&, const RoomDetails&) = default;
};

enum class Visibility : std::uint8_t { unseen, remembered, visible };

/// What one faction knows of a level.
struct Fog {
    TileMask explored{};  ///< Seen at some time, now included.
    TileMask visible{};   ///< Seen now.
    Props unknown_keys{};
    detail::Memory memory{};  ///< What it last saw of the things that have changed since.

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

    friend void fields(detail::Some<Fog> auto& fog, auto visit) {
        visit.secret("explored", fog.explored, {.apart = true});
        visit.secret("visible", fog.visible, {.apart = true});
        visit.secret("memory", fog.memory, {.apart = true});
    }
    friend bool operator==(const Fog&, const Fog&) = default;
};

}  // namespace edgewise
