#include "map/shapes/interior.hpp"

#include <cmath>

namespace edgewise::detail {
namespace {

constexpr std::int64_t fixed_tile = 256;
constexpr std::int64_t fixed_half = fixed_tile / 2;

/// Rounds down, for a positive divisor.
constexpr std::int64_t floor_divide(std::int64_t number, std::int64_t by) {
    return number / by - (number % by < 0 ? 1 : 0);
}

}  // namespace

Interior::Interior(const RoomShape& shape) : box_(shape.box) {
    for (const Point corner : shape.corners) {
        const Tile tile{static_cast<int>(std::floor(corner.x)),
                        static_cast<int>(std::floor(corner.y))};
        box_ = box_.united(Rect::at(tile));
    }
    for (const Point corner : shape.corners) {
        corners_.push_back({std::llround((corner.x - box_.x) * fixed_tile),
                            std::llround((corner.y - box_.y) * fixed_tile)});
    }
}

std::vector<Rect> Interior::row(int y) const {
    if (y < box_.y || y >= box_.bottom()) return {};
    return corners_.empty() ? row_of_ellipse(y) : row_of_polygon(y);
}

bool Interior::holds(Tile tile) {
    const auto [found, is_new] = rows_.try_emplace(tile.y);
    if (is_new) found->second = row(tile.y);
    const auto span = std::ranges::upper_bound(found->second, tile.x, {}, &Rect::right);
    return span != found->second.end() && span->contains(tile);
}

std::vector<Rect> Interior::row_of_ellipse(int y) const {
    // Distances from the middle are doubled, to stay whole.
    const std::int64_t w = box_.w;
    const std::int64_t h = box_.h;
    const std::int64_t down = 2 * std::int64_t{y - box_.y} + 1 - h;
    int first = 0;
    for (int beyond = (box_.w + 1) / 2; first < beyond;) {
        const int column = (first + beyond) / 2;
        const std::int64_t across = 2 * std::int64_t{column} + 1 - w;
        if (across * across * h * h + down * down * w * w < w * w * h * h) {
            beyond = column;
        } else {
            first = column + 1;
        }
    }
    const Rect tiles{box_.x + first, y, box_.w - 2 * first, 1};
    return tiles.empty() ? std::vector<Rect>{} : std::vector{tiles};
}

// A centre is inside if an odd number of sides pass to its left, and none passes through it.
std::vector<Rect> Interior::row_of_polygon(int y) const {
    struct Event {
        std::int64_t column;
        bool crosses;
        int lines;  ///< How many more sides run through the centres from here on.
    };
    std::vector<Event> events;
    const std::int64_t level = (y - box_.y) * fixed_tile + fixed_half;
    // The first column whose centre is right of x / over, or with `or_at`, not left of it.
    const auto column_past = [](std::int64_t x, std::int64_t over, bool or_at) {
        return floor_divide(x - fixed_half * over - (or_at ? 1 : 0), fixed_tile * over) + 1;
    };
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        Fixed top = corners_[i];
        Fixed foot = corners_[(i + 1) % corners_.size()];
        if (std::pair{foot.y, foot.x} < std::pair{top.y, top.x}) std::swap(top, foot);
        if (level < top.y || level > foot.y) continue;
        const bool flat = top.y == foot.y;
        const std::int64_t over = flat ? 1 : foot.y - top.y;
        const std::int64_t x = top.x * over + (foot.x - top.x) * (level - top.y);
        events.push_back({column_past(x, over, true), false, 1});
        events.push_back({column_past(flat ? foot.x : x, over, false), level < foot.y, -1});
    }
    std::ranges::sort(events, {}, &Event::column);

    std::vector<Rect> spans;
    bool odd = false;
    int lines = 0;
    for (std::size_t i = 0; i + 1 < events.size(); ++i) {
        odd = odd != events[i].crosses;
        lines += events[i].lines;
        const int x = box_.x + static_cast<int>(events[i].column);
        const int width = static_cast<int>(events[i + 1].column - events[i].column);
        if (!odd || lines > 0 || width == 0) continue;
        if (spans.empty() || spans.back().right() != x) spans.push_back({x, y, 0, 1});
        spans.back().w += width;
    }
    return spans;
}

std::optional<std::pair<int, int>> Interior::clashing_sides() const {
    const auto side_of = [](Fixed from, Fixed to, Fixed at) {
        const std::int64_t cross =
            (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
        return int{cross > 0} - int{cross < 0};
    };
    const auto lies_on = [&](Fixed from, Fixed to, Fixed at) {
        return side_of(from, to, at) == 0 &&
               (from.x - at.x) * (to.x - at.x) + (from.y - at.y) * (to.y - at.y) <= 0;
    };
    const int count = static_cast<int>(corners_.size());
    for (int one = 0; one < count; ++one) {
        const Fixed a = corners_[one];
        const Fixed b = corners_[(one + 1) % count];
        for (int other = 0; other < count; ++other) {
            const Fixed c = corners_[other];
            const Fixed d = corners_[(other + 1) % count];
            const bool is_own_end = other == one || other == (one + 1) % count;
            const bool cross =
                side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
            if (cross || (!is_own_end && lies_on(a, b, c))) return std::minmax(one, other);
        }
    }
    return std::nullopt;
}

}  // namespace edgewise::detail
