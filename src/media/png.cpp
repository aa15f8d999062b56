#include "edgewise/media/png.hpp"

#include <memory>

#include <fmt/core.h>
#include <png.h>

namespace edgewise {
namespace {

struct Png : png_image {
    Png() : png_image{} { version = PNG_IMAGE_VERSION; }
    Png(const Png&) = delete;
    Png& operator=(const Png&) = delete;
    ~Png() { png_image_free(this); }

    tl::unexpected<Error> failure(std::string_view doing) const {
        return fail(Error::Kind::syntax, fmt::format("cannot {} the PNG: {}", doing, message));
    }
};

}  // namespace

Result<std::string> encode_png(const Image& image) {
    Png png;
    png.width = image.size().w;
    png.height = image.size().h;
    png.format = PNG_FORMAT_RGBA;
    // Room for the worst case, left untouched, so that the picture is packed only once.
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    const auto buffer = std::make_unique_for_overwrite<char[]>(size);  // NOLINT(*-c-arrays)
    if (png_image_write_to_memory(&png, buffer.get(), &size, 0, image.data(), 0, nullptr) == 0) {
        return png.failure("write");
    }
    return std::string(buffer.get(), size);
}

Result<Image> decode_png(std::string_view bytes) {
    Png png;
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return png.failure("read");
    }
    png.format = PNG_FORMAT_RGBA;
    Result<Image> image = Image::make({static_cast<int>(png.width), static_cast<int>(png.height)});
    if (image && png_image_finish_read(&png, nullptr, image->data(), 0, nullptr) == 0) {
        return png.failure("read");
    }
    return image;
}

}  // namespace edgewise
