#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "edgewise/art/biome.hpp"
#include "edgewise/map/level.hpp"

namespace edgewise {

/// Which of `count` variants a tile takes. Tiles that share a side differ whenever count > 1.
int variant_at(Tile tile, std::uint64_t seed, int count);

enum class TileRole : std::uint8_t { floor, wall, outside };

/// What a tile or an edge is drawn with.
struct Resolved {
    TileRole role = TileRole::outside;
    const TileSet* set = nullptr;    ///< Never null. Tint and wall height are this set's.
    const Sprite* sprite = nullptr;  ///< Null if the set has no art for the role.
    const Sprite* top = nullptr;     ///< For a wall: seen from above. It may be `sprite`.

    Color tint() const { return role == TileRole::wall ? set->wall_tint : set->floor_tint; }
};

/// Chooses art: the vault's, then the theme's, then the biome's. An answer depends only on the
/// level and the biome as they are now. Both must outlive it.
class Resolver {
public:
    Resolver(const Level& level, const Biome& biome);
    /// Quicker where there are many zones, but only for tiles of `area`, and until the next edit.
    Resolver(const Level& level, const Biome& biome, Rect area);

    /// Void is a wall where it touches floor, even at a corner, if the biome has blocks.
    Resolved at(Tile tile) const;
    /// For a caller that knows the role already.
    Resolved at(Tile tile, TileRole role) const;
    /// The wall that stands, or would stand, on an edge.
    Resolved at(Edge edge) const;

    /// These three are never the vault's. A look that the set lacks falls back to a plainer one,
    /// or else to the built-in one.
    const DoorArt& door(Edge edge, DoorLook look) const;
    Resolved frame(Edge edge) const;      ///< The wall art of the posts beside a door.
    const Sprite* bush(Tile tile) const;  ///< Null if the set has none.

private:
    struct Themed {
        Rect box;
        const TileSet* set;
    };

    const TileSet* theme_named(std::string_view name) const;
    const TileSet& themed(Tile tile) const;
    bool in_vault(Tile tile) const;
    Tile floor_beside(Edge edge) const;
    Resolved wall_of(const TileSet& set, Tile tile) const;
    const Sprite* pick(std::span<const Sprite> variants, Tile tile, std::uint64_t stream) const;

    const Level& level_;
    const Biome& biome_;
    std::optional<std::vector<Themed>> near_zones_;
};

}  // namespace edgewise
