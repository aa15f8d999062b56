#include "edgewise/map/scenery.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/detail/ranges.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/detail/lights.hpp"

namespace edgewise {
namespace {

Status check_backdrop(const Backdrop& backdrop) {
    if (!(backdrop.from.x < backdrop.to.x && backdrop.from.y < backdrop.to.y)) {
        return fail(Error::Kind::invalid, "the backdrop covers nothing");
    }
    return limits::check_point(backdrop.from).and_then([&] {
        return limits::check_point(backdrop.to);
    });
}

Status check_light(const Light& light) {
    return detail::check_light_amounts({light.range, light.bright.value_or(0), light.intensity})
        .and_then([&] { return limits::check_point(light.at); });
}

Status check_label(const MapLabel& label) {
    if (label.text.size() > MapLabel::max_bytes) {
        return fail(Error::Kind::limit, fmt::format("a label is at most {} bytes, not {}",
                                                    MapLabel::max_bytes, label.text.size()));
    }
    if (!(label.size >= MapLabel::min_size && label.size <= MapLabel::max_size)) {
        return fail(Error::Kind::invalid,
                    fmt::format("a label's size is from {} to {}, not {}", MapLabel::min_size,
                                MapLabel::max_size, label.size));
    }
    return detail::check_ranges(label).and_then([&] { return limits::check_point(label.at); });
}

}  // namespace

Status detail::check_light_amounts(std::initializer_list<double> amounts) {
    for (const double amount : amounts) {
        if (amount >= 0 && amount <= limits::coordinate) continue;
        return fail(Error::Kind::invalid,
                    fmt::format("a light's range and intensity are from 0 to {}, not {}",
                                limits::coordinate, amount));
    }
    return {};
}

Status Scenery::validate() const {
    if (scale && !(scale->distance > 0 && std::isfinite(scale->distance))) {
        return fail(Error::Kind::invalid, "a tile must stand for a distance above 0");
    }
    if (cell && *cell < 1) return fail(Error::Kind::invalid, "a tile needs at least one pixel");
    Status first;
    const auto check = [&](Status status) {
        if (first) first = std::move(status);
    };
    if (backdrop) check(check_backdrop(*backdrop));
    if (frame) check(limits::check_area(*frame));
    for (const FreeWall& wall : walls) {
        check(limits::check_point(wall.from));
        check(limits::check_point(wall.to));
    }
    for (const Light& light : lights) check(check_light(light));
    for (const MapLabel& label : labels) check(check_label(label));
    for (const Rect box : round_rooms) check(limits::check_area(box));
    for (const Rect box : water) check(limits::check_area(box));
    for (const Point column : columns) check(limits::check_point(column));
    for (const Steps& flight : steps) check(limits::check_area(flight.tiles));
    return first;
}

}  // namespace edgewise
