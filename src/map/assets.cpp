#include "edgewise/map/assets.hpp"

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"

namespace edgewise {

Status SheetGrid::validate() const {
    if (tile.w < 1 || tile.h < 1 || margin < 0 || spacing < 0) {
        return fail(Error::Kind::invalid,
                    "a sprite is at least 1x1 pixels, and margin and spacing are 0 or more");
    }
    const std::int64_t frame = std::int64_t{margin} + spacing;
    return limits::check_picture(tile.w + frame, tile.h + frame);
}

bool operator==(const Asset& a, const Asset& b) {
    return a.grid == b.grid && a.unknown_keys == b.unknown_keys &&
           (a.bytes == b.bytes || (a.bytes && b.bytes && *a.bytes == *b.bytes));
}

const Asset* Assets::find(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : &found->second;
}

Status Assets::validate() const {
    for (const auto& [name, asset] : by_name) {
        if (name.empty()) return fail(Error::Kind::invalid, "a picture needs a name");
        if (!asset.bytes || asset.bytes->empty()) {
            return fail(Error::Kind::invalid, fmt::format("the picture \"{}\" is empty", name));
        }
        if (Status ok = asset.grid.value_or(SheetGrid{}).validate(); !ok) return ok;
    }
    return {};
}

}  // namespace edgewise
