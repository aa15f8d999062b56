#include "edgewise/art/camera.hpp"

#include <cmath>

namespace edgewise {
namespace {

/// Far outside any frame, yet differences and sums of two still fit in an int.
int within_reach(double number) {
    constexpr double far = 1 << 29;
    return static_cast<int>(number > -far ? std::min(number, far) : -far);
}

/// Rounds by hand: std::floor is a library call on plain x86-64, and every quad needs eight.
double nearest_pixel(double tiles, double zoom) {
    const double exact = tiles * zoom + 0.5;
    if (!(std::abs(exact) < 1e15)) return exact;
    const auto cut = static_cast<double>(static_cast<std::int64_t>(exact));
    return cut > exact ? cut - 1 : cut;
}

}  // namespace

Camera Camera::showing(Rect tiles, int cell) {
    const double pixels = cell;
    return {{static_cast<double>(tiles.x), static_cast<double>(tiles.y)},
            pixels,
            {within_reach(tiles.w * pixels), within_reach(tiles.h * pixels)}};
}

Camera Camera::centred_on(Point centre, double zoom, Size frame) {
    return {{centre.x - frame.w / zoom / 2, centre.y - frame.h / zoom / 2}, zoom, frame};
}

Tile Camera::pixel_of(Point place) const {
    const double tall = zoom * aspect;
    return {within_reach(nearest_pixel(place.x, zoom) - nearest_pixel(corner.x, zoom)),
            within_reach(nearest_pixel(place.y, tall) - nearest_pixel(corner.y, tall))};
}

Rect Camera::pixels_of(Point from, Point to) const {
    const Tile first = pixel_of(from);
    const Tile end = pixel_of(to);
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

Rect Camera::pixels_of(Rect tiles) const {
    const double x = tiles.x;
    const double y = tiles.y;
    return pixels_of({x, y}, {x + tiles.w, y + tiles.h});
}

Point Camera::place_at(Tile pixel) const {
    const double tall = zoom * aspect;
    return {(pixel.x + nearest_pixel(corner.x, zoom) + 0.5) / zoom,
            (pixel.y + nearest_pixel(corner.y, tall) + 0.5) / tall};
}

Tile Camera::tile_at(Tile pixel) const {
    const Point place = place_at(pixel);
    const Tile tile{within_reach(std::floor(place.x)), within_reach(std::floor(place.y))};
    // A line of the grid through the very middle of the pixel may have been rounded either way.
    const Rect box = pixels_of(Rect::at(tile));
    return tile + Tile{int{pixel.x >= box.right()} - int{pixel.x < box.x},
                       int{pixel.y >= box.bottom()} - int{pixel.y < box.y}};
}

Rect Camera::tiles() const {
    const auto usable = [](double pixels) { return pixels >= min_zoom && pixels <= max_zoom; };
    if (!usable(zoom) || !usable(zoom * aspect) || frame.w < 1 || frame.h < 1) return {};
    return Rect::spanning(tile_at({0, 0}), tile_at({frame.w - 1, frame.h - 1}));
}

}  // namespace edgewise
