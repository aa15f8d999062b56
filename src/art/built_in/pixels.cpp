#include "art/built_in/pixels.hpp"

#include "art/raster/blend.hpp"

namespace edgewise::art {

Ramp Ramp::towards(Color color, int percent) const {
    Ramp moved = *this;
    for (Color& shade : moved.shades) shade = mixed(shade, color, percent);
    return moved;
}

Color mixed(Color from, Color to, int percent) {
    return over(to.with_alpha(static_cast<std::uint8_t>(percent * 255 / 100)), from);
}

Image blank(Size tiles, Color fill) {
    return Image::make({tiles.w * sprite_side, tiles.h * sprite_side}, fill).value();
}

void put(Image& image, Tile pixel, Color color) {
    if (image.box().contains(pixel)) image.at(pixel) = over(color, image.at(pixel));
}

void put(Image& image, Rect area, Color color) {
    for (const Tile pixel : area) put(image, pixel, color);
}

void put(Image& image, Tile corner, const Image& picture) {
    for (const Tile pixel : picture.box()) put(image, corner + pixel, picture.at(pixel));
}

void put_oval(Image& image, Rect box, Color color) {
    for (const Tile pixel : box) {
        const int across = (2 * (pixel.x - box.x) + 1 - box.w) * box.h;
        const int down = (2 * (pixel.y - box.y) + 1 - box.h) * box.w;
        if (across * across + down * down <= box.w * box.h * box.w * box.h)
            put(image, pixel, color);
    }
}

Tile somewhere_in(Rect area, Rng& rng) {
    const int x = area.x + rng.below(area.w);
    return {x, area.y + rng.below(area.h)};
}

void add_grain(Image& tile, Rect area, Color color, int count, Rng& rng) {
    for (int i = 0; i < count && !area.empty(); ++i) {
        const Tile at = somewhere_in(area, rng);
        put(tile, Rect::at(at, {rng.between(1, 3), 1}).clipped(area), color);
    }
}

std::vector<Tile> crack_line(Rng& rng) {
    std::vector<Tile> line{somewhere_in({3, 1, 9, 5}, rng)};
    const int lean = rng.percent(50) ? 1 : -1;
    for (int left = rng.between(5, 8); left > 0; --left) {
        line.push_back(line.back() + Tile{rng.percent(55) ? lean : 0, 1});
    }
    return line;
}

}  // namespace edgewise::art
