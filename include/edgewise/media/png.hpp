#pragma once

#include <string>
#include <string_view>

#include "edgewise/art/image.hpp"

namespace edgewise {

/// The bytes of a PNG file.
[[nodiscard]] Result<std::string> encode_png(const Image& image);

/// Refuses a picture past limits::picture_side before unpacking it.
[[nodiscard]] Result<Image> decode_png(std::string_view bytes);

}  // namespace edgewise
