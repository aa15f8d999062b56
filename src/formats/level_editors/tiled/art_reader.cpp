#include "formats/level_editors/tiled/art_reader.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/map/detail/art_patcher.hpp"
#include "formats/level_editors/tiled/fields.hpp"
#include "formats/level_editors/tiled/shapes.hpp"

namespace edgewise::formats::tiled {
namespace {

constexpr std::size_t most_stamps = 1 << 20;

ArtCell turned_clockwise(ArtCell cell) {
    return {cell.sprite, cell.sheet, !cell.swap_xy, !cell.mirror_y, cell.mirror_x};
}

}  // namespace

bool ArtReader::is_as_baked(const Layer& layer) const {
    const Value* sum = layer.properties.find(own_key::checksum);
    const auto baked = std::ranges::find_if(map_.tileset_from, [&](const auto& each) {
        return held_by(map_.tilesets[each.second].properties) == holds::scenery;
    });
    return sum != nullptr &&
           as_text(*sum) == checksum_of(layer, baked == map_.tileset_from.end() ? 1 : baked->first);
}

void ArtReader::give_to(Level& level, const Taken& taken) {
    const auto is_art = [&](const Layer& layer) {
        if (layer.kind == Layer::Kind::image) return layer.picture.bytes != nullptr;
        if (layer.kind == Layer::Kind::tiles) return !is_as_baked(layer);
        return held_by(layer.properties) != holds::copy &&
               std::ranges::any_of(layer.objects, [&](const Object& object) {
                   return taken.leaves_as_art(object);
               });
    };
    // Art layers replace the biome's ground and walls, so beside other art the baked ones stay.
    const bool any_art = std::ranges::any_of(map_.layers, is_art);
    for (const Layer& layer : map_.layers) {
        const bool stays = any_art && held_by(layer.properties) == holds::scenery;
        if (stays) {
            remarks_.add(
                "art was added or painted over, so the baked ground and walls became art "
                "layers, which do not follow the rooms");
        }
        if (stays || is_art(layer)) art_.layers.push_back(read_layer(layer, taken));
    }
    or_refuse(level.set_assets(std::move(assets_)));
    if (art_.sheets.empty()) return;
    art_.cell = map_.cell;
    art_.from_right = map_.from_right;
    art_.from_bottom = map_.from_bottom;
    or_refuse(level.set_art_layers(std::move(art_)));
}

ArtLayer ArtReader::read_layer(const Layer& layer, const Taken& taken) {
    ArtLayer art;
    Props row = from_properties({layer.name(), layer.properties}, named_kind(), layer.place);
    if (const Value* name = row.find("name")) art.name = as_text(*name);
    if (const Value* props = row.find("props");
        props != nullptr && props->get<Props>() != nullptr) {
        art.props = *props->get<Props>();
    }
    row.erase("name");
    row.erase("props");
    art.unknown_keys = std::move(row);
    art.offset = layer.offset;
    art.opacity = layer.opacity;
    art.tint = layer.tint;
    art.visible = layer.visible;

    read_tiles(layer, art);
    if (layer.picture.bytes) read_image(layer, art);
    std::vector<const Object*> stamped;
    for (const Object& object : layer.objects) {
        if (taken.leaves_as_art(object)) stamped.push_back(&object);
    }
    if (layer.sorted_by_y) {
        std::ranges::stable_sort(stamped, {}, [&](const Object* object) {
            const Point anchor = map_.tilesets[object->tile->tileset].anchor;
            const std::vector<Point>& corners = object->outline;
            return corners[0].y + anchor.x * (corners[1].y - corners[0].y) +
                   anchor.y * (corners[3].y - corners[0].y);
        });
    }
    for (const Object* object : stamped) read_stamp(*object, layer, art);
    return art;
}

void ArtReader::read_tiles(const Layer& layer, ArtLayer& art) {
    detail::ArtPatcher patcher;
    std::unordered_map<Gid, std::pair<ArtCell, bool>> known;
    layer.for_each_tile([&](Tile tile, Gid gid) {
        const auto [entry, is_new] = known.try_emplace(gid);
        if (is_new) {
            const TileRef found = map_.tile_of(gid);
            entry->second = {cell_of(found), map_.tilesets[found.tileset].fit_to_grid};
        }
        const auto [cell, fit_to_grid] = entry->second;
        if (cell.sprite < 0) return;
        if (fit_to_grid) {
            add_stamp({cell, corner_of(tile), corner_of(tile + Tile{1, 1})}, layer, art);
        } else {
            patcher.put(tile, cell);
        }
    });
    art.patches = patcher.finish();
    if (map_.from_bottom) std::ranges::reverse(art.patches);
}

void ArtReader::read_image(const Layer& layer, ArtLayer& art) {
    const Picture& picture = layer.picture;
    const ArtCell cell{0, add_sheet({add_asset(picture.name, {picture.bytes})})};
    const Point size{1.0 * picture.size.w / map_.cell.w, 1.0 * picture.size.h / map_.cell.h};
    // The copies that touch the map: the number of the first, and one past the last.
    const auto copies = [](bool repeat, double begin, double length, double step) {
        if (!repeat || length == 0) return std::pair{0.0, 1.0};
        return std::pair{std::floor(begin / step), std::ceil((begin + length) / step)};
    };
    const Rect box = map_.box.moved(Tile{} - map_.origin);
    const auto [left, right] = copies(layer.repeat_x, box.x - layer.offset.x, box.w, size.x);
    const auto [top, bottom] = copies(layer.repeat_y, box.y - layer.offset.y, box.h, size.y);
    for (int row = 0; row < bottom - top; ++row) {
        for (int column = 0; column < right - left; ++column) {
            const Point from{map_.origin.x + (left + column) * size.x,
                             map_.origin.y + (top + row) * size.y};
            add_stamp({cell, from, {from.x + size.x, from.y + size.y}}, layer, art);
        }
    }
}

void ArtReader::read_stamp(const Object& object, const Layer& layer, ArtLayer& art) {
    ArtCell cell = cell_of(*object.tile);
    if (cell.sprite < 0) return;
    // Worked out in pixels, where a quarter turn keeps lengths: `across` is the sprite's top side.
    const auto side = [&](int corner) {
        return Point{(object.outline[corner].x - object.outline[0].x) * map_.cell.w,
                     (object.outline[corner].y - object.outline[0].y) * map_.cell.h};
    };
    const Point across = side(1);
    const Point down = side(3);
    Point size{std::hypot(across.x, across.y), std::hypot(down.x, down.y)};
    if (size.x == 0 || size.y == 0) return;
    const Tileset& tileset = map_.tilesets[object.tile->tileset];
    const Size sprite = tileset.size_of(object.tile->id);
    Point middle{0.5 + tileset.offset.x / sprite.w, 0.5 + tileset.offset.y / sprite.h};
    if (cell.swap_xy) {  // It keeps its bottom left corner.
        middle = {middle.x + (size.y / size.x - 1) / 2, middle.y + (1 - size.x / size.y) / 2};
        std::swap(size.x, size.y);
    }
    if (std::fmod(object.rotation, 90) != 0) {
        remarks_.add("tile objects were turned to the nearest right angle", object.title());
    }
    for (long turns = std::lround(object.rotation / 90) & 3; turns > 0; --turns) {
        cell = turned_clockwise(cell);
        std::swap(size.x, size.y);
    }
    const auto corner = [&](double sign) {
        const Point pixel{middle.x * across.x + middle.y * down.x + sign * size.x / 2,
                          middle.x * across.y + middle.y * down.y + sign * size.y / 2};
        return Point{object.outline[0].x - layer.offset.x + pixel.x / map_.cell.w,
                     object.outline[0].y - layer.offset.y + pixel.y / map_.cell.h};
    };
    add_stamp({cell, corner(-1), corner(1)}, layer, art);
}

void ArtReader::add_stamp(ArtStamp stamp, const Layer& layer, ArtLayer& art) {
    if (++stamp_count_ > most_stamps) {
        refuse_with(
            {Error::Kind::limit,
             fmt::format("the map has more than the limit of {} sprites off the grid", most_stamps),
             layer.place});
    }
    art.stamps.push_back({stamp.cell, tidy(stamp.from), tidy(stamp.to)});
}

}  // namespace edgewise::formats::tiled
