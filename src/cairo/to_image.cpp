#include <span>

#include "cairo/cairo.hpp"

namespace edgewise::plan {
namespace {

Color with_alpha_multiplied(Color color) {
    for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
        *channel = static_cast<std::uint8_t>(*channel * color.a / 255);
    return color;
}

/// Cairo multiplies alpha in, and an Image does not.
void divide_alpha_out(Image& image) {
    for (Color& pixel : std::span(image.data(), image.box().area())) {
        if (pixel.a == 0 || pixel.a == 255) continue;
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            *channel = static_cast<std::uint8_t>((*channel * 255 + pixel.a / 2) / pixel.a);
        }
    }
}

}  // namespace

Result<Image> CairoBackEnd::to_image(const Drawing& drawing) const {
    Result<Image> image = Image::make(drawing.size, with_alpha_multiplied(drawing.paper));
    if (!image) return image;
    const Surface surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(image->data()), CAIRO_FORMAT_ARGB32, drawing.size.w,
        drawing.size.h, 4 * drawing.size.w));
    if (Status ok = paint(drawing, surface.get()); !ok) return fail(ok.error());
    cairo_surface_flush(surface.get());
    if (drawing.paper.a < 255) divide_alpha_out(*image);
    return image;
}

}  // namespace edgewise::plan
