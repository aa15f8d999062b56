#include "art/raster/resample.hpp"

#include <cmath>
#include <span>

#include "art/raster/blend.hpp"

namespace edgewise::art {
namespace {

struct Tap {
    std::size_t offset;  ///< In the sheet's pixels, from the sprite's corner.
    float weight;
};

/// For each pixel along one axis of the result, the pixels of the sprite that make it.
class Taps {
public:
    struct Axis {
        int source;  ///< The sprite's length along it.
        int target;
        std::size_t stride;
        bool mirrored;
        bool smooth;
    };

    Taps(Axis axis, int first, int count) : axis_(axis) {
        for (int i = first; i < first + count; ++i) {
            const std::int64_t at = axis.mirrored ? axis.target - 1 - i : i;
            if (axis.target < axis.source) {
                average(at);
            } else if (axis.smooth) {
                interpolate(at);
            } else {
                add((2 * at + 1) * axis.source / (2 * std::int64_t{axis.target}), 1);
            }
            ends_.push_back(taps_.size());
        }
    }

    std::span<const Tap> operator[](int i) const {
        return std::span(taps_).subspan(ends_[i], ends_[i + 1] - ends_[i]);
    }

private:
    /// Skipping pixels would make a distant view sparkle.
    void average(std::int64_t at) {
        const std::int64_t from = at * axis_.source;
        const std::int64_t to = from + axis_.source;
        for (std::int64_t pixel = from / axis_.target; pixel * axis_.target < to; ++pixel) {
            const std::int64_t share =
                std::min(to, (pixel + 1) * axis_.target) - std::max(from, pixel * axis_.target);
            add(pixel, static_cast<double>(share) / axis_.source);
        }
    }

    void interpolate(std::int64_t at) {
        const double middle = (static_cast<double>(at) + 0.5) * axis_.source / axis_.target;
        const double place = std::clamp(middle - 0.5, 0.0, axis_.source - 1.0);
        const double past = place - std::floor(place);
        add(static_cast<std::int64_t>(place), 1 - past);
        if (past > 0) add(static_cast<std::int64_t>(place) + 1, past);
    }

    void add(std::int64_t pixel, double weight) {
        taps_.push_back(
            {static_cast<std::size_t>(pixel) * axis_.stride, static_cast<float>(weight)});
    }

    Axis axis_;
    std::vector<Tap> taps_;
    std::vector<std::size_t> ends_{0};
};

/// Weighted by alpha, so that the colour of a clear pixel never shows.
Color mix_taps(const Color* sprite, std::span<const Tap> across, std::span<const Tap> down) {
    if (across.size() == 1 && down.size() == 1) return sprite[across[0].offset + down[0].offset];
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;
    for (const Tap row : down) {
        for (const Tap column : across) {
            const Color pixel = sprite[row.offset + column.offset];
            const float weight = row.weight * column.weight * static_cast<float>(pixel.a);
            red += weight * static_cast<float>(pixel.r);
            green += weight * static_cast<float>(pixel.g);
            blue += weight * static_cast<float>(pixel.b);
            alpha += weight;
        }
    }
    if (alpha <= 0) return transparent;
    const auto byte = [](float value) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
        return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.0F));
    };
    const float share = 1 / alpha;
    return {byte(red * share), byte(green * share), byte(blue * share), byte(alpha)};
}

}  // namespace

void resample(const Image& sheet, const Quad& quad, Rect part, std::vector<Color>& out) {
    const auto row = static_cast<std::size_t>(sheet.size().w);
    const bool swap = quad.flip.swap_xy;
    const Rect from = quad.from;
    const Taps across(
        {swap ? from.h : from.w, quad.to.w, swap ? row : 1, quad.flip.mirror_x, quad.smooth},
        part.x, part.w);
    const Taps down(
        {swap ? from.w : from.h, quad.to.h, swap ? 1 : row, quad.flip.mirror_y, quad.smooth},
        part.y, part.h);
    const Color* sprite = &sheet.at(from.corner());
    out.resize(static_cast<std::size_t>(part.area()));
    Color* next = out.data();
    for (const Tile pixel : Rect::at({}, part.size())) {
        *next++ = mix_taps(sprite, across[pixel.x], down[pixel.y]);
    }
    if (quad.tint == white) return;
    for (Color& pixel : out) pixel = tinted(pixel, quad.tint);
}

}  // namespace edgewise::art
