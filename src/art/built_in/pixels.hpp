#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "edgewise/art/image.hpp"
#include "edgewise/grid/rng.hpp"

/// Small tools for painting the built-in art.
namespace edgewise::art {

inline constexpr int sprite_side = 16;
inline constexpr Rect whole_tile{0, 0, sprite_side, sprite_side};
inline constexpr Color ink = Color::rgb(0x1A1423);

/// Five shades of one material, from its joints to its highlights.
struct Ramp {
    std::array<Color, 5> shades{};

    constexpr Ramp() = default;
    constexpr Ramp(std::uint32_t joint, std::uint32_t dark, std::uint32_t mid, std::uint32_t light,
                   std::uint32_t bright)
        : shades{Color::rgb(joint), Color::rgb(dark), Color::rgb(mid), Color::rgb(light),
                 Color::rgb(bright)} {}

    constexpr Color operator[](int shade) const { return shades[shade]; }
    /// Each shade moved some way towards a colour.
    Ramp towards(Color color, int percent) const;
};

Color mixed(Color from, Color to, int percent);

Image blank(Size tiles = {}, Color fill = transparent);

/// These blend, and ignore what falls outside the picture.
void put(Image& image, Tile pixel, Color color);
void put(Image& image, Rect area, Color color);
void put(Image& image, Tile corner, const Image& picture);
void put_oval(Image& image, Rect box, Color color);

Tile somewhere_in(Rect area, Rng& rng);
/// Short dashes read as grain, where single pixels would read as noise.
void add_grain(Image& tile, Rect area, Color color, int count, Rng& rng);
std::vector<Tile> crack_line(Rng& rng);

}  // namespace edgewise::art
