#include "nav/erosion.hpp"

namespace edgewise::nav {
namespace {

using detail::Word;

/// Bit x of the result says that `count` bits from x on are all set, in the 128 of low and high.
Word all_of_next(int count, Word low, Word high) {
    if (count == 0) return ~Word{0};
    for (int done = 1; done < count;) {
        const int shift = std::min(done, count - done);
        low &= (low >> shift) | (high << (64 - shift));
        high &= high >> shift;
        done += shift;
    }
    return low;
}

/// A Stance for a 1x1 mover.
Stance read_tiles(const Mover& mover, const TileMask& occupied, int column, int y) {
    const detail::LayoutChunk& chunk = mover.level->layout().chunk_at({column * 64, y});
    Stance tiles{chunk.floor[y & 63] & ~occupied.word(column, y)};
    for (const Dir dir : all_dirs) {
        tiles.crosses[static_cast<int>(dir)] = chunk.passable(dir, mover.rules.doors, y);
    }
    return tiles;
}

/// The edges that block at most one way, and so may lie inside a footprint.
Word joined(const Stance& tiles, Dir dir) {
    return tiles.crosses[static_cast<int>(dir)] | tiles.crosses[static_cast<int>(opposite(dir))];
}

}  // namespace

void Erosion::begin(const Mover& mover, Rect words) {
    words_ = words;
    const Size size = mover.rules.footprint;
    const Rect tiles{words.x * 64, words.y, words.w * 64 + size.w - 1, words.h + size.h - 1};
    occupied_.reset(mover.avoids_any() ? tiles : Rect{});
    if (!mover.avoids_any()) return;
    mover.level->entities().for_each_in(tiles, [&](EntityId id, Rect footprint, bool blocking) {
        if (blocking && mover.is_stopped_by(id)) occupied_.insert(footprint.clipped(tiles));
    });
}

std::span<const Stance> Erosion::column(const Mover& mover, int column) {
    const auto [w, h] = mover.rules.footprint;
    rows_.resize(words_.h + h - 1);
    joined_above_.resize(rows_.size());

    for (int row = 0; row < std::ssize(rows_); ++row) {
        const Stance low = read_tiles(mover, occupied_, column, words_.y + row);
        const Stance high =
            w > 1 ? read_tiles(mover, occupied_, column + 1, words_.y + row) : Stance{};
        const Word joined_high = joined(high, Dir::right);
        const Word joined_right = (joined(low, Dir::right) >> 1) | (joined_high << 63);
        rows_[row].fits = all_of_next(w, low.fits, high.fits) &
                          all_of_next(w - 1, joined_right, joined_high >> 1);
        for (int d = 0; d < 4; ++d) {
            rows_[row].crosses[d] = all_of_next(w, low.crosses[d], high.crosses[d]);
        }
        joined_above_[row] = all_of_next(w, joined(low, Dir::down), joined(high, Dir::down));
    }

    // Each row takes in the h - 1 below it, which are still untouched when it does.
    for (int row = 0; row < words_.h; ++row) {
        for (int below = row + 1; below < row + h; ++below) {
            rows_[row].fits &= rows_[below].fits & joined_above_[below];
            for (int d = 0; d < 4; ++d) rows_[row].crosses[d] &= rows_[below].crosses[d];
        }
    }
    return std::span{rows_}.first(words_.h);
}

}  // namespace edgewise::nav
