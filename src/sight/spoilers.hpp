// Cover between large footprints. Trying every pair of tiles is too slow, so we turn the question
// round: which edge spoils one of this attacker's shots? An edge casts a wedge away from the
// attacker, and it spoils a shot exactly if that wedge holds a point that is aimed at. An edge that
// spoils one tile's shot usually spoils the next tile's too, so it is tried first.
#pragma once

#include <vector>

#include "edgewise/map/layout.hpp"

namespace edgewise::sight {

/// Where a shot aims besides the centre, in eighths of a tile. The corners are drawn in a little,
/// or the walls of a corridor would hide them.
inline constexpr std::array<Tile, 4> aimed_corners{{{-3, -3}, {3, -3}, {-3, 3}, {3, 3}}};

/// A low wall, a window or shut bars, unless the attacker leans over it.
bool shelters(const Layout& layout, Edge edge, Tile from, Rect target);

/// The edges between two footprints that could spoil a shot.
class Spoilers {
public:
    Spoilers(const Layout& layout, Rect attacker, Rect target);

    /// Whether one of them spoils a shot from this tile of the attacker at some tile of the target.
    bool spoil_any_shot(Tile from);

private:
    bool spoils(Edge edge, Tile from) const;

    const Layout& layout_;
    Rect target_;
    std::vector<Edge> edges_;  ///< The last to spoil a shot comes first.
};

}  // namespace edgewise::sight
