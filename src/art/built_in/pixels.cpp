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

}  // namespace edgewise::art
