#include "workspace/viewport.hpp"

#include <array>

#include "edgewise/grid/limits.hpp"

namespace edgewise::editor {
namespace {

/// Whole pixels from 1 up, so that every tile has the same size.
constexpr std::array<double, 24> zoom_steps{0.25, 0.5, 1,  2,  3,  4,  6,  8,  10,  12,  16,  20,
                                            24,   28,  32, 40, 48, 64, 80, 96, 128, 160, 208, 256};

int step_at_most(double pixels) {
    const auto below =
        std::ranges::count_if(zoom_steps, [&](double step) { return step <= pixels; });
    return std::max(0, static_cast<int>(below) - 1);
}

}  // namespace

Point Viewport::place_at(Point pixel) const {
    return {camera_.corner.x + pixel.x / camera_.zoom, camera_.corner.y + pixel.y / camera_.zoom};
}

void Viewport::put(Point place, Point pixel) {
    constexpr double most = limits::coordinate;
    camera_.corner = {std::clamp(place.x, -most, most) - pixel.x / camera_.zoom,
                      std::clamp(place.y, -most, most) - pixel.y / camera_.zoom};
}

void Viewport::resize(Size frame) {
    const Point centre = place_at(middle());
    camera_.frame = frame;
    centre_on(centre);
}

void Viewport::pan(Point pixels) {
    centre_on(place_at({middle().x + pixels.x, middle().y + pixels.y}));
}

void Viewport::zoom(int steps, Point pixel) {
    const Point place = place_at(pixel);
    constexpr int last = zoom_steps.size() - 1;
    camera_.zoom = zoom_steps[std::clamp(step_at_most(camera_.zoom) + steps, 0, last)];
    put(place, pixel);
}

void Viewport::zoom_to(double pixels) {
    zoom(step_at_most(pixels) - step_at_most(camera_.zoom), middle());
}

void Viewport::centre_on(Point place) {
    put(place, middle());
}

void Viewport::fit(Rect tiles, double most) {
    zoom_to(std::min({most, camera_.frame.w / (tiles.w + 2.0), camera_.frame.h / (tiles.h + 2.0)}));
    centre_on({tiles.x + tiles.w / 2.0, tiles.y + tiles.h / 2.0});
}

}  // namespace edgewise::editor
