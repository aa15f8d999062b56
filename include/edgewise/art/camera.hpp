#pragma once

#include "edgewise/grid/point.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise {

/// Which part of a level fills a frame. Every line of the grid falls on a whole pixel, so tiles
/// meet without a seam at any zoom, and keep their size while the camera moves.
struct Camera {
    static constexpr double min_zoom = 0.25;
    static constexpr double max_zoom = 4096;

    Point corner{};     ///< The place at the frame's top left.
    double zoom = 32;   ///< Pixels across a tile.
    Size frame{};       ///< In pixels.
    double aspect = 1;  ///< A tile's height over its width.

    /// Exactly these tiles.
    static Camera showing(Rect tiles, int cell);
    static Camera centred_on(Point centre, double zoom, Size frame);

    /// Counted from the frame's top left; it may lie outside the frame.
    Tile pixel_of(Point place) const;
    Rect pixels_of(Point from, Point to) const;
    Rect pixels_of(Rect tiles) const;
    /// The place in the middle of a pixel, and the tile that is drawn there.
    Point place_at(Tile pixel) const;
    Tile tile_at(Tile pixel) const;
    /// Every tile that has a pixel in the frame. Empty if the zoom is out of range.
    Rect tiles() const;
};

}  // namespace edgewise
