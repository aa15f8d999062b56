#include <memory>

#include <fmt/core.h>
#include <png.h>

#include "codecs/codecs.hpp"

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

    Result<Size> read_header(std::string_view bytes) {
        if (png_image_begin_read_from_memory(this, bytes.data(), bytes.size()) == 0) {
            return failure("read");
        }
        return Size{static_cast<int>(width), static_cast<int>(height)};
    }
};

Result<Size> png_size(std::string_view bytes) {
    return Png().read_header(bytes);
}

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Result<std::string> encode_png(const Image& image) {
    Png file;
    file.width = image.size().w;
    file.height = image.size().h;
    file.format = PNG_FORMAT_RGBA;
    // No filters, and light packing: several times quicker, and for tile art no larger.
    file.flags = PNG_IMAGE_FLAG_FAST;
    // Room for the worst case, left untouched, so that the picture is packed only once.
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(file);
    const auto buffer = std::make_unique_for_overwrite<char[]>(size);  // NOLINT(*-c-arrays)
    if (png_image_write_to_memory(&file, buffer.get(), &size, 0, image.data(), 0, nullptr) == 0) {
        return file.failure("write");
    }
    return std::string(buffer.get(), size);
}

Result<Image> decode_png(std::string_view bytes) {
    Png file;
    Result<Image> image =
        file.read_header(bytes).and_then([](Size size) { return Image::make(size); });
    file.format = PNG_FORMAT_RGBA;
    file.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // As browsers do; libpng would take them for linear.
    if (image && png_image_finish_read(&file, nullptr, image->data(), 0, nullptr) == 0) {
        return file.failure("read");
    }
    return image;
}

}  // namespace

const codecs::Codec codecs::png{".png", "image/png", is_png, png_size, decode_png, encode_png};

}  // namespace edgewise
