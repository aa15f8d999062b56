// A drawn plan is thousands of short strokes, and cairo turns each into a polygon to be sorted and
// scanned. But the ink of a round pen is just all that lies within its radius of the line. So each
// pixel near a segment takes its cover from that distance, and keeps the most that any gives it.
#include "cairo/round_pen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace edgewise::plan {

void RoundPen::cover_segment(Point from, Point to) {
    if (from.y > to.y) std::swap(from, to);
    const double reach = radius_ + 0.5;
    const auto pixel = [](double at, int count) {
        return static_cast<int>(std::clamp(at + 0.5, 0.0, static_cast<double>(count)));
    };
    const Point way = to - from;
    const double squared = way.x * way.x + way.y * way.y;
    const double per_squared = squared > 0 ? 1 / squared : 0;
    const double solid = radius_ > 0.5 ? (radius_ - 0.5) * (radius_ - 0.5) : -1;
    const double fullest = std::min(1.0, 2 * radius_);
    // A row crosses the ink of the endless line within this much of where it crosses the line.
    const bool slants = way.y > 0.01;
    const double slope = slants ? way.x / way.y : 0;
    const double spread = slants ? reach * std::sqrt(squared) / way.y : reach + std::abs(way.x);
    const double left = std::min(from.x, to.x) - reach;
    const double right = std::max(from.x, to.x) + reach;

    const int last_row = pixel(to.y + reach, size_.h);
    for (int y = pixel(from.y - reach, size_.h); y < last_row; ++y) {
        const double down = y + 0.5 - from.y;
        const double middle = from.x + slope * down;
        const Span span{y, pixel(std::max(left, middle - spread), size_.w),
                        pixel(std::min(right, middle + spread), size_.w)};
        if (span.from >= span.to) continue;
        touched_.push_back(span);
        std::uint8_t* row = &cover_[static_cast<std::size_t>(y) * size_.w];
        for (int x = span.from; x < span.to; ++x) {
            if (row[x] == 255) continue;
            const double along = x + 0.5 - from.x;
            const double share = std::clamp((along * way.x + down * way.y) * per_squared, 0.0, 1.0);
            const Point off = Point{along, down} - way * share;
            const double away = off.x * off.x + off.y * off.y;
            if (away <= solid) {
                row[x] = 255;
            } else if (away < reach * reach) {
                const double cover = std::min(reach - std::sqrt(away), fullest);
                row[x] = std::max(row[x], static_cast<std::uint8_t>(255 * cover));
            }
        }
    }
}

void RoundPen::cover_curve(Point from, const Point* onward) {
    // Enough pieces to keep within a tenth of a pixel of it.
    const auto size_of = [](Point bend) { return std::abs(bend.x) + std::abs(bend.y); };
    const double bend = std::max(size_of(from - onward[0] * 2 + onward[1]),
                                 size_of(onward[0] - onward[1] * 2 + onward[2]));
    const int pieces = static_cast<int>(std::min(std::sqrt(7 * bend), 255.0) + 1.001);
    Point last = from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const double t = 1.0 * piece / pieces;
        const double s = 1 - t;
        const Point next = from * (s * s * s) + onward[0] * (3 * s * s * t) +
                           onward[1] * (3 * s * t * t) + onward[2] * (t * t * t);
        cover_segment(last, next);
        last = next;
    }
}

void RoundPen::stroke(const Shape& shape, double width, Color color, cairo_surface_t* surface) {
    cairo_surface_flush(surface);
    unsigned char* bytes = cairo_image_surface_get_data(surface);
    if (bytes == nullptr) return;  // It is in error, which the painter reports.
    size_ = {cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
    cover_.resize(static_cast<std::size_t>(size_.w) * size_.h);
    radius_ = width / 2;

    Point start;
    Point last;
    const Point* at = shape.points.data();
    for (const Shape::Verb verb : shape.verbs) {
        if (verb == Shape::Verb::move) start = *at;
        if (verb == Shape::Verb::line) cover_segment(last, *at);
        if (verb == Shape::Verb::curve) cover_curve(last, at);
        if (verb == Shape::Verb::close) cover_segment(last, start);
        at += Shape::points_of(verb);
        last = verb == Shape::Verb::close ? start : at[-1];
    }

    const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface);
    const Color full = color.with_alpha(255);
    for (const auto [y, from, to] : touched_) {
        auto* pixels = reinterpret_cast<Color*>(bytes + y * stride);
        std::uint8_t* row = &cover_[static_cast<std::size_t>(y) * size_.w];
        for (int x = from; x < to; ++x) {
            if (row[x] == 0) continue;
            const unsigned alpha = std::exchange(row[x], 0) * color.a / 255U;
            const auto mix = [alpha](unsigned under, unsigned over) {
                return static_cast<std::uint8_t>((under * (255 - alpha) + over * alpha + 127) /
                                                 255);
            };
            const Color under = pixels[x];
            pixels[x] = alpha == 255 ? full
                                     : Color{mix(under.r, full.r), mix(under.g, full.g),
                                             mix(under.b, full.b), mix(under.a, 255)};
        }
    }
    touched_.clear();
    cairo_surface_mark_dirty(surface);
}

}  // namespace edgewise::plan
