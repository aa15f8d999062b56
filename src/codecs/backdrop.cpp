#include "edgewise/codecs/backdrop.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/map/player_version.hpp"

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

Status attach_backdrop(Level& level, Backdrop backdrop, const Image& picture, PictureKind kind) {
    return encode_picture(picture, kind).and_then([&](std::string&& bytes) {
        Assets assets = level.assets();
        assets.by_name[backdrop.asset] = {std::make_shared<const std::string>(std::move(bytes))};
        Scenery scenery = level.scenery();
        scenery.backdrop = std::move(backdrop);
        return level.set_assets(std::move(assets)).and_then([&] {
            return level.set_scenery(std::move(scenery));
        });
    });
}

/// Blacks out every tile that is not floor to players, since the walls and rock round a hidden
/// room would give it away too.
Status restore_backdrop(const Level& whole, Level& shown) {
    Result<Image> picture = decode_backdrop(whole);
    if (!picture) return fail(picture.error());
    const Backdrop& backdrop = *whole.scenery().backdrop;
    const Point size = backdrop.to - backdrop.from;
    const auto tile_at = [](double from, double length, int pixel, int pixels) {
        return static_cast<int>(std::floor(from + length * (pixel + 0.5) / pixels));
    };
    for (const Tile pixel : picture->box()) {
        const Tile tile{tile_at(backdrop.from.x, size.x, pixel.x, picture->size().w),
                        tile_at(backdrop.from.y, size.y, pixel.y, picture->size().h)};
        if (!shown.layout().is_tile_valid(tile)) picture->at(pixel) = Color::rgb(0x101010);
    }
    return attach_backdrop(shown, {backdrop.asset, backdrop.from, backdrop.to}, *picture,
                           *picture_kind(*whole.assets().find(backdrop.asset)->bytes));
}

}  // namespace

Rect tiles_under(const Backdrop& backdrop) {
    const Tile low{static_cast<int>(std::floor(backdrop.from.x)),
                   static_cast<int>(std::floor(backdrop.from.y))};
    const Tile high{static_cast<int>(std::ceil(backdrop.to.x)),
                    static_cast<int>(std::ceil(backdrop.to.y))};
    return Rect::at(low, {high.x - low.x, high.y - low.y});
}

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

Result<Dungeon> player_handout(const Dungeon& dungeon) {
    Result<Dungeon> shown = player_version(dungeon);
    for (int index = 0; shown && dungeon.has_level(index); ++index) {
        Level& level = shown->levels[index];
        if (!dungeon.levels[index].scenery().backdrop || level.scenery().backdrop) continue;
        if (Status ok = restore_backdrop(dungeon.levels[index], level); !ok)
            return fail(ok.error());
    }
    return shown;
}

}  // namespace edgewise
