#include "formats/level_editors/ldtk/pictures.hpp"

#include <fmt/core.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/limits.hpp"

namespace edgewise::formats::ldtk {
namespace {

/// Of all that is unpacked and packed again to cut parts out of pictures.
constexpr std::int64_t most_pixels_handled = 1 << 26;

Result<Picture> picture_of(std::string bytes) {
    return picture_size(bytes).map([&](Size size) {
        return Picture{std::make_shared<const std::string>(std::move(bytes)), size};
    });
}

}  // namespace

const Picture& Pictures::whole(const std::string& file) {
    const auto [entry, is_new] = files_.try_emplace(file);
    if (!is_new) return entry->second;
    const Result<Picture> read =
        source_.files.read(beside(source_.path, file)).and_then(picture_of);
    if (read) {
        or_refuse(limits::check_file_bytes(bytes_read_ += std::ssize(*read->bytes)));
        return entry->second = *read;
    }
    const std::string why = fmt::format("the picture {}: {}", file, read.error().message);
    if (read.error().kind == Error::Kind::limit) throw detail::Refusal{{Error::Kind::limit, why}};
    remarks_.add("the art of pictures that cannot be read was left out", why);
    return entry->second;
}

Picture Pictures::part(const std::string& file, Rect pixels) {
    const Picture& picture = whole(file);
    pixels = pixels.clipped(Rect::at({}, picture.size));
    if (!picture.bytes || pixels.size() == picture.size) return picture;
    const auto [entry, is_new] =
        parts_.try_emplace({picture.bytes.get(), pixels.x, pixels.y, pixels.w, pixels.h});
    if (!is_new) return entry->second;
    const Result<Picture> made = cut(picture, pixels);
    if (made) return entry->second = *made;
    remarks_.add("parts of pictures that cannot be cut out were left out",
                 fmt::format("{}: {}", file, made.error().message));
    return {};
}

Result<Picture> Pictures::cut(const Picture& picture, Rect pixels) {
    const bool is_new = !decoded_.contains(picture.bytes.get());
    pixels_handled_ += pixels.area() + (is_new ? Rect::at({}, picture.size).area() : 0);
    if (pixels_handled_ > most_pixels_handled) {
        return fail(Error::Kind::limit,
                    fmt::format("past the limit of {} pixels in all", most_pixels_handled));
    }
    Image& image = decoded_[picture.bytes.get()];
    if (is_new) image = decode_picture(*picture.bytes).value_or(Image{});
    if (pixels.empty() || !image.box().contains(pixels)) {
        return fail(Error::Kind::invalid, "it is damaged, or smaller than the project says");
    }
    return Image::make(pixels.size())
        .and_then([&](Image&& part) {
            for (const Tile pixel : pixels) part.at(pixel - pixels.corner()) = image.at(pixel);
            return encode_picture(part);
        })
        .and_then(picture_of);
}

Picture Pictures::of_color(Color color) {
    const Image pixel = or_refuse(Image::make({1, 1}, color));
    return or_refuse(encode_picture(pixel).and_then(picture_of));
}

}  // namespace edgewise::formats::ldtk
