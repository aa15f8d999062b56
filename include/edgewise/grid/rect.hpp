#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "edgewise/grid/tile.hpp"

namespace edgewise {

/// A block of tiles. A range-for visits them in reading order.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    static constexpr Rect at(Tile corner, Size size = {}) {
        return {corner.x, corner.y, size.w, size.h};
    }

    /// The smallest that holds both tiles, given in any order.
    static constexpr Rect spanning(Tile a, Tile b) { return at(a).united(at(b)); }

    constexpr Tile corner() const { return {x, y}; }
    constexpr Size size() const { return {w, h}; }
    constexpr int right() const { return x + w; }   ///< One past the last column.
    constexpr int bottom() const { return y + h; }  ///< One past the last row.
    constexpr Tile centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{w} * h; }

    constexpr bool contains(Tile tile) const {
        return tile.x >= x && tile.y >= y && tile.x < right() && tile.y < bottom();
    }
    constexpr bool contains(Rect other) const { return other.empty() || clipped(other) == other; }
    constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }

    /// The tiles in both. Either may reach past the range of int.
    constexpr Rect clipped(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        const auto end_x = std::min(std::int64_t{x} + w, std::int64_t{other.x} + other.w);
        const auto end_y = std::min(std::int64_t{y} + h, std::int64_t{other.y} + other.h);
        if (end_x <= left || end_y <= top) return {};
        return {left, top, static_cast<int>(end_x - left), static_cast<int>(end_y - top)};
    }

    /// The smallest that holds both.
    constexpr Rect united(Rect other) const {
        if (other.empty()) return *this;
        if (empty()) return other;
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }

    /// Larger by `margin` on every side; smaller if that is negative.
    constexpr Rect grown(int margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }
    constexpr Rect moved(Tile by) const { return {x + by.x, y + by.y, w, h}; }

    /// The position of a tile in a row-major array that covers this rectangle.
    constexpr std::size_t index_of(Tile tile) const {
        return static_cast<std::size_t>(tile.y - y) * static_cast<std::size_t>(w) +
               static_cast<std::size_t>(tile.x - x);
    }

    struct Iterator {
        Tile tile;
        int left;
        int right;

        constexpr Tile operator*() const { return tile; }
        constexpr Iterator& operator++() {
            if (++tile.x == right) tile = {left, tile.y + 1};
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return tile == other.tile; }
    };
    constexpr Iterator begin() const { return {corner(), x, right()}; }
    constexpr Iterator end() const { return {{x, empty() ? y : bottom()}, x, right()}; }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The steps from one to the other on open floor, where a diagonal counts as one: 1 if they touch,
/// at a side or a corner, and 0 if they overlap.
constexpr int steps_between(Rect a, Rect b) {
    return std::max(
        {b.x - a.right() + 1, a.x - b.right() + 1, b.y - a.bottom() + 1, a.y - b.bottom() + 1, 0});
}

std::string to_string(Rect rect);  ///< "4x3 at (0,-1)"

}  // namespace edgewise
