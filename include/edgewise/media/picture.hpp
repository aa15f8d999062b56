#pragma once

#include "edgewise/codecs/picture.hpp"

namespace edgewise {

/// As the kind that the path's ending names. A failed save leaves the old file whole.
[[nodiscard]] Status save_picture(const Image& image, const std::filesystem::path& path);

}  // namespace edgewise
