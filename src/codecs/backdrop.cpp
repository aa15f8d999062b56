#include "edgewise/codecs/backdrop.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/assets.hpp"

namespace edgewise {
namespace {

/// Along one axis, the pixels of a picture that each pixel of a view averages.
class BackdropSamples {
public:
    BackdropSamples(double from, double to, int pixels, int first_tile, int tiles, int cell)
        : each_(static_cast<int>(std::clamp(std::ceil(pixels / (to - from) / cell), 1.0, 4.0))) {
        for (int sample = 0; sample < tiles * cell * each_; ++sample) {
            const double at = first_tile + (sample + 0.5) / (cell * each_);
            const double pixel = (at - from) / (to - from) * pixels;
            pixels_.push_back(pixel >= 0 && pixel < pixels ? static_cast<int>(pixel) : -1);
        }
    }

    int each() const { return each_; }
    /// -1 where the picture is not.
    std::span<const int> of(int pixel) const {
        return std::span(pixels_).subspan(pixel * each_, each_);
    }

private:
    int each_;
    std::vector<int> pixels_;
};

}  // namespace

Result<Image> decode_backdrop(const Level& level) {
    const std::optional<Backdrop>& backdrop = level.scenery().backdrop;
    if (!backdrop) return fail(Error::Kind::not_found, "the level has no backdrop");
    const Asset* asset = level.assets().find(backdrop->asset);
    if (asset == nullptr) {
        return fail(Error::Kind::not_found,
                    fmt::format("the backdrop's picture \"{}\" is missing", backdrop->asset));
    }
    return decode_picture(*asset->bytes);
}

Result<Image> backdrop_view(const Backdrop& backdrop, const Image& picture, Rect view, int cell,
                            Color under) {
    Result<Image> image =
        limits::check_picture(std::int64_t{view.w} * cell, std::int64_t{view.h} * cell)
            .and_then([&] { return Image::make({view.w * cell, view.h * cell}); });
    if (!image) return image;
    const BackdropSamples across(backdrop.from.x, backdrop.to.x, picture.size().w, view.x, view.w,
                                 cell);
    const BackdropSamples down(backdrop.from.y, backdrop.to.y, picture.size().h, view.y, view.h,
                               cell);
    const int whole = 255 * across.each() * down.each();
    for (const Tile pixel : image->box()) {
        std::array<int, 4> sum{};
        for (const int y : down.of(pixel.y)) {
            for (const int x : across.of(pixel.x)) {
                if (x < 0 || y < 0) continue;
                const Color color = picture.at({x, y});
                sum = {sum[0] + color.r * color.a, sum[1] + color.g * color.a,
                       sum[2] + color.b * color.a, sum[3] + color.a};
            }
        }
        const auto mixed = [&](int painted, int beneath) {
            return static_cast<std::uint8_t>((painted + beneath * (whole - sum[3]) + whole / 2) /
                                             whole);
        };
        image->at(pixel) = {mixed(sum[0], under.r), mixed(sum[1], under.g), mixed(sum[2], under.b)};
    }
    return image;
}

}  // namespace edgewise
