#pragma once

#include "formats/blocks/legend.hpp"
#include "formats/blocks/page.hpp"
#include "formats/level_editors/remarks.hpp"

namespace edgewise::formats::blocks {

/// What each tile of a page is. All that lies outside its box is blank.
class Meanings {
public:
    Meanings(const Page& page, const Legend& legend);

    /// Decides what the legend left open. Afterwards no tile is a hash, wall or plus, a blank is
    /// rock, and `other` is floor with something on it.
    void settle(Remarks& remarks);

    Meaning at(Tile tile) const {
        return box_.contains(tile) ? cells_[box_.index_of(tile)] : Meaning::blank;
    }
    /// Whether it is floor of any kind, doors aside.
    bool is_open(Tile tile) const;
    bool touches(Tile tile, Meaning meaning) const;

private:
    Meaning& cell(Tile tile) { return cells_[box_.index_of(tile)]; }
    std::int64_t count(Meaning meaning) const { return std::ranges::count(cells_, meaning); }
    template <class Decide>
    void for_each_stretch(Meaning meaning, Decide decide);

    bool has_corridors() const;
    void settle_blanks();
    void settle_others(Remarks& remarks);
    void find_secret_doors();
    bool has_plus_corner() const;
    Meaning meaning_in_wall(Tile tile, bool corridors) const;
    Meaning meaning_of_plus(Tile tile, bool corridors, bool plus_is_corner) const;

    const Page& page_;
    Rect box_;
    std::vector<Meaning> cells_;
};

}  // namespace edgewise::formats::blocks
