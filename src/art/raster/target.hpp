#pragma once

#include <cstring>

#include "art/raster/blend.hpp"

namespace edgewise::art {

/// The part of a frame that is being drawn. Most runs are a few pixels long, so they go four at a
/// time in inline code: a call to memcpy, or a loop's set-up, would cost more than the pixels.
struct Target {
    Image& image;
    Rect clip;
    bool opaque;  ///< Then it stays so, and blending needs no division.

    static void copy(const Color* from, Color* to, int count) {
        if (count < 4) {
            to[0] = from[0];
            to[count / 2] = from[count / 2];
            to[count - 1] = from[count - 1];
            return;
        }
        const auto copy_four = [&](int at) { std::memcpy(to + at, from + at, 4 * sizeof(Color)); };
        for (int i = 0; i + 8 < count; i += 8) {
            copy_four(i);
            copy_four(i + 4);
        }
        copy_four(std::max(count - 8, 0));
        copy_four(count - 4);
    }

    void blend(const Color* from, Color* to, int count) const {
        int i = 0;
        if (opaque) {
            for (; i + 4 <= count; i += 4) four_over_opaque(from + i, to + i);
        }
        for (; i < count; ++i) to[i] = over(from[i], to[i]);
    }
};

}  // namespace edgewise::art
