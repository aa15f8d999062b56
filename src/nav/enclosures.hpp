// A search that fails has to visit all that its start leads to. We keep the last few such regions
// as bit masks. No step leaves one, so the next question across its border is answered at once.
#pragma once

#include <span>
#include <vector>

#include "edgewise/grid/detail/bits.hpp"
#include "nav/zeroed_array.hpp"

namespace edgewise::nav {

class StepGrid;

/// Tiles that a fill has yet to spread from, as a word of cells and bits of it.
using Seeds = std::vector<std::pair<std::size_t, detail::Word>>;

class Enclosures {
public:
    /// Whether it is known that `from` leads to none of the goals.
    bool rule_out(const StepGrid& grid, Tile from, std::span<const Tile> goals) const;
    void remember(const StepGrid& grid, Tile from);
    /// Drops the regions that an edit of this area may have changed.
    void forget(Rect area);

private:
    struct Enclosure {
        ZeroedArray<detail::Word> bits;    ///< By cell.
        std::vector<std::size_t> words{};  ///< Those that are not 0.
        Rect box{};                        ///< Empty once forgotten.
        bool sealed = false;               ///< No one-way step leads in either.
    };

    std::vector<Enclosure> known_;
    std::size_t oldest_ = 0;
    Seeds seeds_;
};

}  // namespace edgewise::nav
