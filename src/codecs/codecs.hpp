#pragma once

#include "edgewise/codecs/picture.hpp"

namespace edgewise::codecs {

/// One kind of picture file, defined in a file of its own.
struct Codec {
    std::string_view ending;
    std::string_view media_type;
    bool (*recognises)(std::string_view bytes);
    Result<Size> (*size)(std::string_view bytes);
    Result<Image> (*decode)(std::string_view bytes);
    Result<std::string> (*encode)(const Image& image);
};

/// Of 100, for the kinds that lose detail: fine lines survive it.
inline constexpr int quality = 90;

extern const Codec png;
extern const Codec jpeg;
extern const Codec webp;

}  // namespace edgewise::codecs
