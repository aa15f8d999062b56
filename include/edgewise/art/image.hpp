#pragma once

#include <cstdint>
#include <vector>

#include "edgewise/grid/error.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise {

/// sRGB, with alpha not multiplied in.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex), alpha};
    }
    constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }

    friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color white = Color::rgb(0xFFFFFF);
inline constexpr Color transparent = Color::rgb(0, 0);

/// Pixels row by row from the top left, four bytes each in the order R, G, B, A.
class Image {
public:
    Image() = default;
    /// Refused past limits::picture_side.
    [[nodiscard]] static Result<Image> make(Size size, Color fill = transparent);

    Size size() const { return size_; }
    Rect box() const { return Rect::at({}, size_); }
    Color& at(Tile pixel) { return pixels_[box().index_of(pixel)]; }
    const Color& at(Tile pixel) const { return pixels_[box().index_of(pixel)]; }
    Color* data() { return pixels_.data(); }
    const Color* data() const { return pixels_.data(); }

    friend bool operator==(const Image&, const Image&) = default;

private:
    Size size_{0, 0};
    std::vector<Color> pixels_;
};

}  // namespace edgewise
