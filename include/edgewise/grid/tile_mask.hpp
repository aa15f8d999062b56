#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "edgewise/grid/detail/bits.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise {

/// A set of tiles, as one bit for each tile of a frame that grows when needed.
class TileMask {
public:
    /// Empties the set and makes room for `frame`, reusing its memory.
    void reset(Rect frame = {});

    bool contains(Tile tile) const {
        return (word(detail::column_of(tile.x), tile.y) & detail::bit_of(tile.x)) != 0;
    }
    bool overlaps(Rect area) const;
    bool empty() const;
    std::int64_t size() const;
    /// The smallest box round the members.
    Rect bounds() const;
    /// Holds every member, and may be larger.
    Rect frame() const { return {grid_.x * 64, grid_.y, grid_.w * 64, grid_.h}; }

    void insert(Tile tile) { insert(Rect::at(tile)); }
    void insert(Rect area) { insert({&area, 1}); }
    void insert(std::span<const Rect> areas);
    void insert(const TileMask& other);
    void remove(const TileMask& other);
    /// Removes all that `other` does not hold.
    void keep(const TileMask& other);

    /// In reading order.
    std::vector<Tile> tiles() const;
    /// The members as rectangles that do not overlap; equal sets give equal lists.
    std::vector<Rect> rects() const;

    /// Calls `visit(Tile)` for each member, in reading order.
    template <class Visit>
    void for_each(Visit visit) const {
        for (const Tile at : grid_) {
            detail::for_each_bit(word(at.x, at.y),
                                 [&](int bit) { visit(Tile{at.x * 64 + bit, at.y}); });
        }
    }

    /// Bit i is the tile (64 * column + i, y).
    std::uint64_t word(int column, int y) const {
        return grid_.contains(Tile{column, y}) ? words_[grid_.index_of({column, y})] : 0;
    }
    /// The same for writing. The word must lie in the frame.
    std::uint64_t& word_in_frame(int column, int y) { return words_[grid_.index_of({column, y})]; }

    /// Compares members, not frames.
    friend bool operator==(const TileMask& a, const TileMask& b);

private:
    void cover(Rect words);

    Rect grid_;  ///< In words across and rows down.
    std::vector<std::uint64_t> words_;
};

}  // namespace edgewise
