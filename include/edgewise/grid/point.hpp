#pragma once

namespace edgewise {

/// A place that need not be on the grid, in tiles. Whole numbers are the corners of tiles, so the
/// centre of tile (0,0) is (0.5, 0.5).
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double times) { return {a.x * times, a.y * times}; }
};

}  // namespace edgewise
