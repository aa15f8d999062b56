#include "edgewise/map/scenery.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"

namespace edgewise {
namespace {

/// Also refuses what is not a number.
Status check_scenery_point(Point point) {
    if (std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate) {
        return {};
    }
    return fail(Error::Kind::limit, fmt::format("({},{}) is past the coordinate limit of +-{}",
                                                point.x, point.y, limits::coordinate));
}

Status check_backdrop(const Backdrop& backdrop) {
    if (!(backdrop.from.x < backdrop.to.x && backdrop.from.y < backdrop.to.y)) {
        return fail(Error::Kind::invalid, "the backdrop covers nothing");
    }
    return check_scenery_point(backdrop.from).and_then([&] {
        return check_scenery_point(backdrop.to);
    });
}

Status check_light(const Light& light) {
    for (const double amount : {light.range, light.bright.value_or(0), light.intensity}) {
        if (amount >= 0 && amount <= limits::coordinate) continue;
        return fail(Error::Kind::invalid,
                    fmt::format("a light's range and intensity are from 0 to {}, not {}",
                                limits::coordinate, amount));
    }
    return check_scenery_point(light.at);
}

}  // namespace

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
        check(check_scenery_point(wall.from));
        check(check_scenery_point(wall.to));
    }
    for (const Light& light : lights) check(check_light(light));
    for (const Rect box : round_rooms) check(limits::check_area(box));
    for (const Rect box : water) check(limits::check_area(box));
    for (const Point column : columns) check(check_scenery_point(column));
    for (const Steps& flight : steps) check(limits::check_area(flight.tiles));
    return first;
}

}  // namespace edgewise
