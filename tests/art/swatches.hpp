#pragma once

#include "edgewise/art/rasteriser.hpp"
#include "edgewise/art/scene.hpp"
#include "support/testing.hpp"

/// Art in flat colours, so that a pixel tells which sprite was drawn.
namespace edgewise {

void PrintTo(Color color, std::ostream* out);

inline constexpr Color magenta = Color::rgb(0xFF00FF);

/// The colour of each sprite of swatches().
constexpr Color swatch(int sprite) {
    return {static_cast<std::uint8_t>(10 + sprite * 7), static_cast<std::uint8_t>(250 - sprite * 5),
            60};
}

/// 32 sprites of 8x8, with magenta in the margin and between them.
const Sheet& swatches();

/// Ground, wall, bush, closed door and open door are `first` and the four sprites after it.
TileSet swatch_set(int first);
inline constexpr int base_set = 0;
inline constexpr int theme_set = 5;  ///< "moss"
inline constexpr int vault_set = 10;
inline constexpr int outer_ground = 15;

/// With a theme and an outside, but no vault set.
Biome swatch_biome(WallStyle style = WallStyle::blocks);

Image picture(const Level& level, const Biome& biome, const Camera& camera,
              const SceneOptions& options = {});

/// A picture at 16 pixels a tile, asked by place.
struct Shot {
    Shot(const Level& level, const Biome& biome, const SceneOptions& options = {});

    Color at(Point place) const { return image.at(camera.pixel_of(place)); }
    Color on(Tile tile) const { return at({tile.x + 0.5, tile.y + 0.5}); }
    Color on(Edge edge) const;

    Camera camera;
    Image image;
};

/// Says where two pictures first differ.
testing::AssertionResult same_pixels(const Image& a, const Image& b);
Image cropped(const Image& image, Rect part);
int count_pixels(const Image& image, Color color);

TileMask mask_of(Rect area);

/// Some of everything that can be drawn, round (0,0).
Level busy_level(std::uint64_t seed);

}  // namespace edgewise
