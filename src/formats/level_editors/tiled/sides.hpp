#pragma once

#include <bitset>
#include <map>

#include "edgewise/grid/edge.hpp"
#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/map/mark.hpp"

namespace edgewise::formats::tiled {

/// Some of a tile's four sides, by Dir.
using Sides = std::bitset<4>;

/// "up" or "top", and so on, in any letter case.
std::optional<Dir> side_named(std::string_view word);

/// The sides by which a tile may not be crossed.
struct Barred {
    Sides walls{};
    /// From its lists of directions, which replace those of the tiles under it, as a bridge would.
    bool has_lists = false;
    Sides in{};
    Sides out{};

    bool any() const { return walls.any() || has_lists; }
};

/// Gathers what each tile bars, and turns that into marks on the edges between them.
class BarredSides {
public:
    /// Refuses more tiles than the limit.
    void add(Tile tile, Barred barred);
    /// Those that cannot be entered at all.
    TileMask closed_tiles() const;
    /// A wall where both ways are barred, and an open one-way door where one is. An edge that is
    /// marked already, or that has void beside it, is left as it is.
    void mark(const TileMask& floor, std::map<Edge, Mark>& marks) const;
    bool empty() const { return tiles_.empty(); }

private:
    bool lets_through(Tile from, Dir dir) const;

    std::map<Tile, Barred> tiles_;
};

}  // namespace edgewise::formats::tiled
