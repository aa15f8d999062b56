// Tile sets as a level's pictures and sheets.
#include <fmt/core.h>

#include "formats/level_editors/tiled/art_reader.hpp"
#include "formats/level_editors/tiled/fields.hpp"
#include "formats/level_editors/tiled/shapes.hpp"

namespace edgewise::formats::tiled {
namespace {

const Picture& picture_of(const Tileset& tileset, int id) {
    return tileset.grid ? tileset.picture : tileset.facts(id).picture;
}

bool has_sprite(const Tileset& tileset, int id) {
    if (!picture_of(tileset, id).bytes) return false;
    return !tileset.grid ||
           id < Rect::at({}, sprites_in(tileset.picture.size, *tileset.grid)).area();
}

}  // namespace

ArtReader::ArtReader(const Map& map, Remarks& remarks) : map_(map), remarks_(remarks) {
    // Sheets that no tile uses yet are kept too, but what was baked only if something needs it.
    for (int index = 0; index < std::ssize(map.tilesets); ++index) {
        const Tileset& tileset = map.tilesets[index];
        const std::string held = held_by(tileset.properties);
        const auto keep = [&](int id) {
            if (held.empty()) sheet_for(index, id);
            if (held == holds::asset && picture_of(tileset, id).bytes) asset_for(tileset, id);
        };
        if (tileset.grid) keep(0);
        for (const auto& [id, facts] : tileset.tiles) {
            if (!tileset.grid) keep(id);
        }
    }
}

std::string ArtReader::add_asset(const std::string& name, Asset asset) {
    const std::string stem = name.empty() ? "tiles" : name;
    for (int number = 1;; ++number) {
        const auto [entry, is_new] = assets_.by_name.try_emplace(
            number == 1 ? stem : fmt::format("{} {}", stem, number), asset);
        if (is_new || entry->second == asset) return entry->first;
    }
}

std::string ArtReader::asset_for(const Tileset& tileset, int id) {
    Props row = from_properties({tileset.name, tileset.properties}, named_kind(), {});
    std::string name = row.find("name") != nullptr ? as_text(*row.find("name")) : "";
    const Picture& picture = picture_of(tileset, id);
    if (!tileset.grid && tileset.tiles.size() > 1) (name += '/') += picture.name;
    row.erase("name");
    if (json_object_in(tileset.properties, own_key::rest, {}).find("props") == nullptr) {
        row.erase("props");
    }
    return add_asset(name, {picture.bytes, tileset.grid, std::move(row)});
}

std::uint16_t ArtReader::add_sheet(ArtSheet sheet) {
    constexpr std::size_t most = std::numeric_limits<std::uint16_t>::max();
    if (art_.sheets.size() == most) {
        refuse_with({Error::Kind::limit,
                     fmt::format("the map has more than the limit of {} pictures", most)});
    }
    art_.sheets.push_back(std::move(sheet));
    return static_cast<std::uint16_t>(art_.sheets.size() - 1);
}

std::optional<std::uint16_t> ArtReader::sheet_for(int tileset, int id) {
    const Tileset& set = map_.tilesets[tileset];
    if (!has_sprite(set, id)) return std::nullopt;
    const auto [entry, is_new] = sheets_.try_emplace({tileset, set.grid ? 0 : id});
    if (is_new) {
        entry->second = add_sheet(
            {asset_for(set, id), tidy({set.offset.x / map_.cell.w, set.offset.y / map_.cell.h})});
    }
    return entry->second;
}

ArtCell ArtReader::cell_of(TileRef tile) {
    const Tileset& tileset = map_.tilesets[tile.tileset];
    const int id = tileset.facts(tile.id).first_frame.value_or(tile.id);
    const std::optional<std::uint16_t> sheet = sheet_for(tile.tileset, id);
    if (sheet) {
        return {tileset.grid ? id : 0, *sheet, (tile.flags & swap_xy_bit) != 0,
                (tile.flags & mirror_x_bit) != 0, (tile.flags & mirror_y_bit) != 0};
    }
    // A picture that could not be read has been named already.
    if (const Picture& picture = picture_of(tileset, id); picture.bytes || picture.name.empty()) {
        remarks_.add("tiles that their tile set does not have were left blank",
                     fmt::format("tile {} of \"{}\"", id, tileset.name));
    }
    return {};
}

}  // namespace edgewise::formats::tiled
