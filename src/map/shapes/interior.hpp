#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "edgewise/map/room_shape.hpp"

namespace edgewise::detail {

/// Which tiles have their centres inside a round or polygonal shape, exactly.
class Interior {
public:
    /// The shape's corners and box must be within the limits.
    explicit Interior(const RoomShape& shape);

    /// Holds every tile that is inside.
    Rect box() const { return box_; }
    /// Those of one row, from left to right.
    std::vector<Rect> row(int y) const;
    /// Keeps the rows that it has looked at.
    bool holds(Tile tile);
    /// The numbers of two sides of a polygon that cross or touch, if any do.
    std::optional<std::pair<int, int>> clashing_sides() const;

private:
    /// In 256ths of a tile, from the corner of the box.
    struct Fixed {
        std::int64_t x;
        std::int64_t y;
    };

    std::vector<Rect> row_of_ellipse(int y) const;
    std::vector<Rect> row_of_polygon(int y) const;

    Rect box_;
    std::vector<Fixed> corners_;
    std::unordered_map<int, std::vector<Rect>> rows_;
};

}  // namespace edgewise::detail
