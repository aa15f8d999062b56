#pragma once

#include <compare>
#include <string>

namespace edgewise {

/// A square of the grid. x grows right and y grows down; both may be negative.
struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    /// Reading order: by row, then by column.
    friend constexpr std::strong_ordering operator<=>(Tile a, Tile b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Tile operator*(Tile a, int times) { return {a.x * times, a.y * times}; }
};

/// A width and a height.
struct Size {
    int w = 1;
    int h = 1;

    friend constexpr bool operator==(Size, Size) = default;
};

std::string to_string(Tile tile);  ///< "(3,-4)"
std::string to_string(Size size);  ///< "2x3"

}  // namespace edgewise
