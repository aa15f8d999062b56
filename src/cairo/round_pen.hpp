#pragma once

#include <cairo.h>

#include "edgewise/plan/detail/drawing.hpp"

namespace edgewise::plan {

/// Strokes lines with round ends and joins on pixels, many times faster than cairo does.
class RoundPen {
public:
    /// Its cost follows the area of a line, so cairo is quicker at a broad one.
    static bool suits(const Paint& paint) {
        constexpr double broadest = 16;
        return paint.ends == Paint::Ends::round && paint.dash == 0 && paint.width <= broadest;
    }

    /// The surface is an image whose bytes are in the order of a Color, with alpha multiplied in.
    void stroke(const Shape& shape, double width, Color color, cairo_surface_t* surface);

private:
    struct Span {
        int y;
        int from;
        int to;
    };

    void cover_segment(Point from, Point to);
    void cover_curve(Point from, const Point* onward);

    Size size_{0, 0};
    double radius_ = 0;
    std::vector<std::uint8_t> cover_;  ///< For each pixel. All 0 between strokes.
    std::vector<Span> touched_;
};

}  // namespace edgewise::plan
