#include <memory>

#include <webp/decode.h>
#include <webp/encode.h>

#include "codecs/codecs.hpp"

namespace edgewise::codecs {
namespace {

const std::uint8_t* webp_data(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

bool is_webp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Result<Size> webp_size(std::string_view bytes) {
    WebPBitstreamFeatures header;
    if (WebPGetFeatures(webp_data(bytes), bytes.size(), &header) != VP8_STATUS_OK) {
        return fail(Error::Kind::syntax, "cannot read the WebP: its header is damaged");
    }
    if (header.has_animation != 0) {
        return fail(Error::Kind::invalid, "cannot read the WebP: it is animated");
    }
    return Size{header.width, header.height};
}

Result<Image> decode_webp(std::string_view bytes) {
    Result<Image> image = webp_size(bytes).and_then([](Size size) { return Image::make(size); });
    if (image && WebPDecodeRGBAInto(
                     webp_data(bytes), bytes.size(), reinterpret_cast<std::uint8_t*>(image->data()),
                     image->box().area() * sizeof(Color), image->size().w * 4) == nullptr) {
        return fail(Error::Kind::syntax, "cannot read the WebP: it is damaged or cut short");
    }
    return image;
}

Result<std::string> encode_webp(const Image& image) {
    const auto [width, height] = image.size();
    std::uint8_t* packed = nullptr;
    const std::size_t size = WebPEncodeRGBA(reinterpret_cast<const std::uint8_t*>(image.data()),
                                            width, height, width * 4, quality, &packed);
    const std::unique_ptr<std::uint8_t, void (*)(void*)> owner(packed, WebPFree);
    if (size == 0) {
        return fail(Error::Kind::limit,
                    "a WebP cannot hold a picture of " + to_string(image.size()));
    }
    return std::string(reinterpret_cast<const char*>(packed), size);
}

}  // namespace

const Codec webp{".webp", "image/webp", is_webp, webp_size, decode_webp, encode_webp};

}  // namespace edgewise::codecs
