#include "edgewise/art/image.hpp"

#include "edgewise/grid/limits.hpp"

namespace edgewise {

Result<Image> Image::make(Size size, Color fill) {
    if (size.w < 1 || size.h < 1) {
        return fail(Error::Kind::invalid, "a picture of " + to_string(size) + " has no pixels");
    }
    return limits::check_picture(size.w, size.h).map([&] {
        Image image;
        image.size_ = size;
        image.pixels_.assign(static_cast<std::size_t>(image.box().area()), fill);
        return image;
    });
}

}  // namespace edgewise
