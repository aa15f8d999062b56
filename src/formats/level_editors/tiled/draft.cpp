#include <cmath>

#include <fmt/core.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "formats/level_editors/tiled/writer.hpp"

namespace edgewise::formats::tiled {

std::string Draft::add_picture(std::string_view name, const std::string& bytes) const {
    std::string safe = detail::lower_case(name.substr(0, 60));
    for (char& letter : safe) {
        if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = '_';
    }
    const std::string_view ending = file_ending(picture_kind(bytes).value_or(PictureKind::png));
    for (int number = 1;; ++number) {
        std::string file = number == 1 ? fmt::format("{}-{}{}", stem, safe, ending)
                                       : fmt::format("{}-{}-{}{}", stem, safe, number, ending);
        const auto [entry, is_new] =
            target.companions.try_emplace(std::u8string(file.begin(), file.end()), bytes);
        if (is_new || entry->second == bytes) return file;
    }
}

Gid Draft::add_tileset(const Labelled& labelled, const std::string& file, Size picture,
                       std::optional<SheetGrid> grid, Point offset) {
    const SheetGrid cut = grid.value_or(SheetGrid{picture});
    const Size sprites = sprites_in(picture, cut);
    const int count = sprites.w * sprites.h;
    Element tileset{.tag = "tileset", .properties = labelled.properties};
    tileset.set("firstgid", next_gid)
        .set("name", labelled.name)
        .set("tilewidth", cut.tile.w)
        .set("tileheight", cut.tile.h)
        .set("spacing", cut.spacing)
        .set("margin", cut.margin)
        .set("tilecount", count)
        .set("columns", grid ? sprites.w : 0);
    if (offset != Point{}) {
        Element& shift = tileset.children.emplace_back();
        shift.tag = "tileoffset";
        shift.set("x", std::llround(offset.x * cell.w)).set("y", std::llround(offset.y * cell.h));
    }
    if (!grid) tileset.children.emplace_back().set("id", 0).tag = "tile";
    Element& owner = grid ? tileset : tileset.children.back();
    owner.set("image", file).set("imagewidth", picture.w).set("imageheight", picture.h);
    tilesets.push_back(std::move(tileset));
    if (((next_gid + count) & flag_bits) != 0) {
        refuse_with({Error::Kind::limit, "the sheets hold more sprites than Tiled can number"});
    }
    return std::exchange(next_gid, next_gid + std::max(count, 1));
}

Element Draft::tile_layer(const Labelled& labelled, std::vector<Gid> gids) const {
    Element layer{.tag = "layer", .properties = labelled.properties, .gids = std::move(gids)};
    layer.set("name", labelled.name).set("width", box.w).set("height", box.h);
    return layer;
}

Element Draft::object(const Labelled& labelled, std::string_view type, Point from, Point to,
                      Gid gid) const {
    const auto pixels = [](double tiles, int size) {
        const double length = std::round(tiles * size * 1e6) / 1e6;
        return length == std::floor(length) ? Value(std::llround(length)) : Value(length);
    };
    Element element{.tag = "object", .properties = labelled.properties};
    element.set("name", labelled.name).set("type", std::string(type));
    if (gid != 0) element.set("gid", gid);
    element.set("x", pixels(from.x - box.x, cell.w))
        .set("y", pixels((gid != 0 ? to.y : from.y) - box.y, cell.h))
        .set("width", pixels(to.x - from.x, cell.w))
        .set("height", pixels(to.y - from.y, cell.h));
    return element;
}

Element object_layer(const Labelled& labelled, std::vector<Element> objects) {
    Element layer{
        .tag = "objectgroup", .properties = labelled.properties, .children = std::move(objects)};
    layer.set("name", labelled.name).set("draworder", "index");
    return layer;
}

}  // namespace edgewise::formats::tiled
