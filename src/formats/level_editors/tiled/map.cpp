#include "formats/level_editors/tiled/map.hpp"

#include <fmt/core.h>

namespace edgewise::formats::tiled {

std::string Object::title() const {
    return name.empty() ? fmt::format("object {}", id) : fmt::format("object {} \"{}\"", id, name);
}

const TileFacts& Tileset::facts(int id) const {
    static const TileFacts none;
    const auto found = tiles.find(id);
    return found == tiles.end() ? none : found->second;
}

Size sprites_in(Size picture, const SheetGrid& grid) {
    const auto along = [&](int length, int sprite) {
        return std::max(0, (length - grid.margin + grid.spacing) / (sprite + grid.spacing));
    };
    return {along(picture.w, grid.tile.w), along(picture.h, grid.tile.h)};
}

std::string Layer::name() const {
    std::string joined;
    for (const std::string& part : path) (joined += '/') += part;
    return joined.substr(1);
}

TileRef Map::tile_of(Gid gid) const {
    const Gid number = gid & ~flag_bits;
    const auto [first, index] = *std::prev(tileset_from.upper_bound(number));
    return {index, static_cast<int>(number - first), gid & flag_bits};
}

}  // namespace edgewise::formats::tiled
