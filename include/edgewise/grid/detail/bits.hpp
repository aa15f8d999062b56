#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "edgewise/grid/rect.hpp"

/// Bit planes keep 64 tiles of a row in a word, aligned to the world: column c starts at x = 64c.
namespace edgewise::detail {

using Word = std::uint64_t;

constexpr int column_of(int x) {
    return x >> 6;
}

constexpr Word bit_of(int x) {
    return Word{1} << (x & 63);
}

/// The words that hold an area, as columns across and rows down.
constexpr Rect words_of(Rect area) {
    if (area.empty()) return {};
    const int first = column_of(area.x);
    return {first, area.y, column_of(area.right() - 1) - first + 1, area.h};
}

/// The bits of a column for tiles `begin` <= x < `end`. The range must touch the column.
constexpr Word span_bits(int column, int begin, int end) {
    const int base = column * 64;
    return (~Word{0} << std::max(begin - base, 0)) & (~Word{0} >> std::max(base + 64 - end, 0));
}

constexpr Word span_bits(int column, Rect area) {
    return span_bits(column, area.x, area.right());
}

constexpr void assign_bits(Word& word, Word which, Word values) {
    word = (word & ~which) | (values & which);
}

template <class Visit>
constexpr void for_each_bit(Word word, Visit visit) {
    for (; word != 0; word &= word - 1) visit(std::countr_zero(word));
}

/// Calls `visit(first, length)` for each run of set bits.
template <class Visit>
constexpr void for_each_run(Word word, Visit visit) {
    while (word != 0) {
        const int first = std::countr_zero(word);
        visit(first, std::countr_one(word >> first));
        word &= word + (Word{1} << first);
    }
}

}  // namespace edgewise::detail
