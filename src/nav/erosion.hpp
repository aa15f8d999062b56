#pragma once

#include <array>
#include <vector>

#include "edgewise/grid/tile_mask.hpp"
#include "nav/mover.hpp"

namespace edgewise::nav {

/// What holds for 64 positions of a footprint along a row.
struct Stance {
    detail::Word fits = 0;
    /// By Dir: all its tiles may cross their own top sides (up, down) or left sides (left, right).
    std::array<detail::Word, 4> crosses{};
};

/// Shrinks a layout's planes by a footprint. What is left is another thin-wall grid, on which the
/// mover is one tile, so every search serves every size.
class Erosion {
public:
    /// Notes the entities that matter to the positions in `words` (columns across, rows down).
    void begin(const Mover& mover, Rect words);
    /// One Stance for each row of one of those columns. Valid until the next call.
    std::span<const Stance> column(const Mover& mover, int column);

private:
    Rect words_;
    TileMask occupied_;
    std::vector<Stance> rows_;
    std::vector<detail::Word> joined_above_;
};

}  // namespace edgewise::nav
