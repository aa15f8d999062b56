#include "edgewise/grid/limits.hpp"

#include <cmath>

#include <fmt/core.h>

namespace edgewise::limits {

Status check_tile(Tile tile) {
    if (Rect::at({0, 0}).grown(coordinate).contains(tile)) return {};
    return fail(Error::Kind::limit, fmt::format("{} is past the coordinate limit of +-{}",
                                                to_string(tile), coordinate));
}

Status check_point(Point point) {
    if (std::abs(point.x) <= coordinate && std::abs(point.y) <= coordinate) return {};
    return fail(Error::Kind::limit, fmt::format("({},{}) is past the coordinate limit of +-{}",
                                                point.x, point.y, coordinate));
}

Status check_area(Rect area) {
    if (area.empty()) {
        return fail(Error::Kind::invalid,
                    fmt::format("a size of {} holds no tiles", to_string(area.size())));
    }
    if (area.w > level_side || area.h > level_side) {
        return fail(Error::Kind::limit,
                    fmt::format("a span of {} tiles is past the limit of {} tiles a side",
                                to_string(area.size()), level_side));
    }
    return check_tile(area.corner()).and_then([&] {
        return check_tile({area.right() - 1, area.bottom() - 1});
    });
}

Status check_footprint(Size footprint) {
    if (footprint.w < 1 || footprint.h < 1) {
        return fail(Error::Kind::invalid,
                    fmt::format("a footprint of {} covers no tiles", to_string(footprint)));
    }
    if (footprint.w <= footprint_side && footprint.h <= footprint_side) return {};
    return fail(Error::Kind::limit, fmt::format("a footprint of {0} is past the limit of {1}x{1}",
                                                to_string(footprint), footprint_side));
}

Status check_picture(std::int64_t width, std::int64_t height) {
    if (width <= picture_side && height <= picture_side) return {};
    return fail(Error::Kind::limit,
                fmt::format("a picture of {}x{} pixels is past the limit of {} pixels a side",
                            width, height, picture_side));
}

Status check_pixels(std::int64_t total) {
    if (total <= pixels) return {};
    return fail(Error::Kind::limit,
                fmt::format("the pictures together are past the limit of {} pixels", pixels));
}

Status check_file_bytes(std::int64_t bytes) {
    if (bytes <= file_bytes) return {};
    return fail(Error::Kind::limit,
                fmt::format("the file is past the limit of {} MiB", file_bytes >> 20));
}

}  // namespace edgewise::limits
