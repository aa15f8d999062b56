#include "edgewise/workspace/detail/viewport.hpp"

#include <array>
#include <cmath>

#include "edgewise/grid/limits.hpp"

namespace edgewise::workspace {
namespace {

constexpr double usual_tile = 32;  // Points.
constexpr double largest_fitted_tile = 48;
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

int Viewport::percent() const {
    return static_cast<int>(std::lround(100 * camera_.zoom / (usual_tile * scale_)));
}

void Viewport::resize(Size frame, double scale) {
    scale_ = scale;
    if (frame == camera_.frame) return;
    const Point place = centre();
    camera_.frame = frame;
    centre_on(place);
}

void Viewport::zoom(int steps, Point place) {
    const Point pixel = pixel_of(place);
    constexpr int last = zoom_steps.size() - 1;
    camera_.zoom = zoom_steps[std::clamp(step_at_most(camera_.zoom) + steps, 0, last)];
    put(place, pixel);
}

void Viewport::zoom_to(double pixels) {
    zoom(step_at_most(pixels) - step_at_most(camera_.zoom), centre());
}

void Viewport::reset_zoom() {
    zoom_to(usual_tile * scale_);
}

void Viewport::fit(Rect tiles) {
    if (tiles.empty()) {
        reset_zoom();
        put({-1, -1}, {});
        return;
    }
    zoom_to(std::min({largest_fitted_tile * scale_, camera_.frame.w / (tiles.w + 2.0),
                      camera_.frame.h / (tiles.h + 2.0)}));
    centre_on({tiles.x + tiles.w / 2.0, tiles.y + tiles.h / 2.0});
}

}  // namespace edgewise::workspace
