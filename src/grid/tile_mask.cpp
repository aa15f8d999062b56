#include "edgewise/grid/tile_mask.hpp"

#include "edgewise/grid/detail/rect_merger.hpp"

namespace edgewise {

using detail::span_bits;
using detail::words_of;

void TileMask::reset(Rect frame) {
    grid_ = words_of(frame);
    words_.assign(static_cast<std::size_t>(grid_.area()), 0);
}

bool TileMask::overlaps(Rect area) const {
    area = area.clipped(frame());
    for (const Tile at : words_of(area)) {
        if ((word(at.x, at.y) & span_bits(at.x, area)) != 0) return true;
    }
    return false;
}

bool TileMask::empty() const {
    return std::ranges::all_of(words_, [](std::uint64_t bits) { return bits == 0; });
}

std::int64_t TileMask::size() const {
    std::int64_t count = 0;
    for (const std::uint64_t bits : words_) count += std::popcount(bits);
    return count;
}

void TileMask::insert(std::span<const Rect> areas) {
    Rect box;
    for (const Rect area : areas) box = box.united(area);
    cover(words_of(box));
    for (const Rect area : areas) {
        for (const Tile at : words_of(area)) word_in_frame(at.x, at.y) |= span_bits(at.x, area);
    }
}

void TileMask::insert(const TileMask& other) {
    for (const Tile at : other.grid_) {
        const std::uint64_t bits = other.word(at.x, at.y);
        if (bits == 0) continue;
        cover(Rect::at(at));
        word_in_frame(at.x, at.y) |= bits;
    }
}

void TileMask::remove(const TileMask& other) {
    for (const Tile at : grid_.clipped(other.grid_))
        word_in_frame(at.x, at.y) &= ~other.word(at.x, at.y);
}

void TileMask::keep(const TileMask& other) {
    for (const Tile at : grid_) word_in_frame(at.x, at.y) &= other.word(at.x, at.y);
}

Rect TileMask::bounds() const {
    Rect box;
    for (const Tile at : grid_) {
        const std::uint64_t bits = word(at.x, at.y);
        if (bits == 0) continue;
        box = box.united(Rect::spanning({at.x * 64 + std::countr_zero(bits), at.y},
                                        {at.x * 64 + 63 - std::countl_zero(bits), at.y}));
    }
    return box;
}

std::vector<Tile> TileMask::tiles() const {
    std::vector<Tile> members;
    for_each([&](Tile tile) { members.push_back(tile); });
    return members;
}

std::vector<Rect> TileMask::rects() const {
    detail::RectMerger merger;
    for (const Tile at : grid_) {
        detail::for_each_run(word(at.x, at.y), [&](int first, int length) {
            merger.add({at.x * 64 + first, at.y}, length);
        });
    }
    return merger.finish();
}

bool operator==(const TileMask& a, const TileMask& b) {
    for (const Rect grid : {a.grid_, b.grid_}) {
        for (const Tile at : grid) {
            if (a.word(at.x, at.y) != b.word(at.x, at.y)) return false;
        }
    }
    return true;
}

void TileMask::cover(Rect words) {
    if (grid_.contains(words)) return;
    if (grid_.empty()) {
        reset({words.x * 64, words.y, words.w * 64, words.h});
        return;
    }
    Rect wider = grid_.united(words);
    // Spare rows on the side that grew keep a set that is filled row by row linear in time.
    const int spare = grid_.h / 2;
    const int spare_above = wider.y < grid_.y ? spare : 0;
    wider.h += spare_above + (wider.bottom() > grid_.bottom() ? spare : 0);
    wider.y -= spare_above;

    std::vector<std::uint64_t> moved(static_cast<std::size_t>(wider.area()));
    for (const Tile at : grid_) moved[wider.index_of(at)] = word(at.x, at.y);
    words_ = std::move(moved);
    grid_ = wider;
}

}  // namespace edgewise
