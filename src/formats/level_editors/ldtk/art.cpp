// LDtk stores the sprites that its rules chose, so the rules need not be run. It stacks sprites and
// shifts them by single pixels: those become stamps, and the rest become the cells of a patch.
#include "formats/level_editors/ldtk/art.hpp"

#include <cmath>
#include <set>
#include <unordered_set>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "formats/level_editors/tiled/map.hpp"

namespace edgewise::formats::ldtk {

struct LevelArt::Sprite {
    ArtCell cell{};
    Point pixel{};  ///< Its top left corner in the layer.
    double opacity = 1;
};

LevelArt::LevelArt(const Definitions& definitions, int tile_size, Pictures& pictures,
                   Remarks& remarks)
    : definitions_(definitions), pictures_(pictures), remarks_(remarks), tile_size_(tile_size) {
    art_.cell = {tile_size, tile_size};
}

/// Null if its picture is not at hand.
const TilesetKind* LevelArt::tileset_of(const JsonNode& uid) {
    const auto found = definitions_.tilesets.find(uid.whole());
    if (found == definitions_.tilesets.end() || found->second.file.empty()) {
        remarks_.add("sprites with no picture file, such as LDtk's own icons, were left out");
        return nullptr;
    }
    return pictures_.whole(found->second.file).bytes ? &found->second : nullptr;
}

/// Nothing unless a whole sprite starts at that pixel of the picture.
std::optional<int> LevelArt::sprite_at(const TilesetKind& tileset, Tile pixel) {
    const Picture& picture = pictures_.whole(tileset.file);
    const int pitch = tileset.grid.tile.w + tileset.grid.spacing;
    const Tile inner = pixel - Tile{tileset.grid.margin, tileset.grid.margin};
    const Tile place{inner.x / pitch, inner.y / pitch};
    const Rect sheet = Rect::at({}, tiled::sprites_in(picture.size, tileset.grid));
    if (place * pitch != inner || !sheet.contains(place)) return std::nullopt;
    add_asset(tileset.name, picture, tileset.grid);
    return static_cast<int>(sheet.index_of(place));
}

void LevelArt::add_asset(const std::string& name, const Picture& picture,
                         std::optional<SheetGrid> grid) {
    if (!assets_.by_name.try_emplace(name, Asset{picture.bytes, grid}).second) return;
    or_refuse(limits::check_pixels(pixels_ += Rect::at({}, picture.size).area()));
}

std::uint16_t LevelArt::sheet_of(const std::string& asset) {
    constexpr std::size_t most = std::numeric_limits<std::uint16_t>::max();
    if (art_.sheets.size() == most) {
        throw detail::Refusal{
            {Error::Kind::limit,
             fmt::format("a level has more than the limit of {} pictures", most)}};
    }
    const auto [entry, is_new] =
        sheets_.try_emplace(asset, static_cast<std::uint16_t>(art_.sheets.size()));
    if (is_new) art_.sheets.push_back({asset});
    return entry->second;
}

void LevelArt::add_layer(const Layer& layer) {
    JsonFields fields(layer.node);
    const std::vector<JsonNode> tiles = layer.tiles();
    const std::optional<JsonNode> uid = fields.optional("__tilesetDefUid");
    const TilesetKind* tileset = uid && !tiles.empty() ? tileset_of(*uid) : nullptr;
    if (tileset == nullptr) return;
    if (layer.kind.parallax) remarks_.add("layers lost their parallax", layer.kind.name);

    const double slack = layer.kind.grid - tileset->grid.tile.w;
    std::vector<Sprite> sprites;
    for (const JsonNode& node : tiles) {
        JsonFields tile(node);
        const std::optional<int> sprite = sprite_at(*tileset, pixel_in(tile.required("src")));
        if (!sprite) {
            remarks_.add("tiles that their tile set does not have were left blank", tileset->name);
            continue;
        }
        const int flips = tile.required("f").whole(0, 3);
        const Tile pixel = pixel_in(tile.required("px"));
        sprites.push_back(
            {{*sprite, sheet_of(tileset->name), false, (flips & 1) != 0, (flips & 2) != 0},
             {pixel.x + slack * layer.kind.pivot.x, pixel.y + slack * layer.kind.pivot.y},
             number_in(tile, "a", 1, 0, 1)});
    }
    // Only a whole layer has an opacity here, so each run of sprites that share one is a layer.
    for (auto first = sprites.begin(); first != sprites.end();) {
        const auto end = std::find_if(first, sprites.end(), [&](const Sprite& sprite) {
            return sprite.opacity != first->opacity;
        });
        ArtLayer& art = art_.layers.emplace_back(arrange({first, end}, tileset->grid.tile));
        art.name = layer.kind.name;
        art.offset = {1.0 * layer.offset.x / tile_size_, 1.0 * layer.offset.y / tile_size_};
        art.opacity = first->opacity * number_in(fields, "__opacity", 1, 0, 1);
        art.visible = layer.visible;
        first = end;
    }
}

ArtLayer LevelArt::arrange(std::span<const Sprite> sprites, Size size) const {
    const auto stamp = [&](const Sprite& sprite) {
        const auto [x, y] = sprite.pixel;
        return ArtStamp{sprite.cell,
                        {x / tile_size_, y / tile_size_},
                        {(x + size.w) / tile_size_, (y + size.h) / tile_size_}};
    };
    const auto tile_of = [](Point point) {
        return Tile{static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    };
    Rect box;
    for (const Sprite& sprite : sprites) box = box.united(Rect::at(tile_of(stamp(sprite).from)));
    // A patch costs as much for an empty cell as for a full one.
    constexpr int most_cells_a_sprite = 32;
    const bool has_patch = size == art_.cell && limits::check_area(box) &&
                           box.area() <= most_cells_a_sprite * std::ssize(sprites);
    ArtLayer art;
    ArtPatch patch{box, std::vector<ArtCell>(has_patch ? box.area() : 0)};
    std::unordered_set<Tile> taken;  // Stamps lie over the patch, so later sprites here are stamps.
    for (const Sprite& sprite : sprites) {
        const ArtStamp placed = stamp(sprite);
        const Tile tile = tile_of(placed.from);
        const Size reach{placed.from.x == tile.x ? 1 : 2, placed.from.y == tile.y ? 1 : 2};
        if (has_patch && reach == Size{} && !taken.contains(tile)) {
            patch.cells[box.index_of(tile)] = sprite.cell;
        } else {
            art.stamps.push_back(placed);
        }
        for (const Tile under : Rect::at(tile, reach)) taken.insert(under);
    }
    if (art.stamps.size() < sprites.size()) art.patches.push_back(std::move(patch));
    return art;
}

ArtStamp LevelArt::stamp_of(const std::string& name, const Picture& picture, Point from, Point to) {
    add_asset(name, picture, std::nullopt);
    return {{0, sheet_of(name)}, from, to};
}

void LevelArt::add_background(JsonFields& level, Rect box) {
    ArtLayer background{.name = "Background"};
    if (const std::optional<JsonNode> placing = level.optional("__bgPos")) {
        JsonFields fields(*placing);
        const auto numbers = [&](std::string_view name, std::size_t count) {
            std::vector<double> all;
            for (const JsonNode& node : fields.required(name).list(count, "a list of numbers")) {
                all.push_back(
                    std::clamp<double>(node.number(), -limits::coordinate, limits::coordinate));
            }
            return all;
        };
        const std::vector<double> crop = numbers("cropRect", 4);
        const std::vector<double> corner = numbers("topLeftPx", 2);
        const std::vector<double> scale = numbers("scale", 2);
        const auto whole = [&](int i) { return static_cast<int>(std::lround(crop[i])); };
        const Picture picture =
            pictures_.part(level.text("bgRelPath"), {whole(0), whole(1), whole(2), whole(3)});
        const Point from{corner[0] / tile_size_, corner[1] / tile_size_};
        const Point to{from.x + crop[2] * scale[0] / tile_size_,
                       from.y + crop[3] * scale[1] / tile_size_};
        if (picture.bytes && to.x > from.x && to.y > from.y) {
            background.stamps.push_back(stamp_of("background picture", picture, from, to));
        }
    }
    // A level with no art of its own is better drawn in a biome's than as one colour.
    if (art_.layers.empty() && background.stamps.empty()) return;
    if (const std::optional<JsonNode> color = level.optional("__bgColor")) {
        background.stamps.insert(background.stamps.begin(),
                                 stamp_of("background color", Pictures::of_color(color->color()),
                                          {}, {1.0 * box.w, 1.0 * box.h}));
    }
    // A picture of the level takes in its patches but not its stamps, so mark two corners.
    for (const Tile corner : std::set{Tile{}, Tile{box.w - 1, box.h - 1}}) {
        background.patches.push_back({Rect::at(corner), {ArtCell{}}});
    }
    art_.layers.insert(art_.layers.begin(), std::move(background));
}

void LevelArt::dress(Entity& entity, const JsonNode& tile) {
    JsonFields fields(tile);
    const TilesetKind* tileset = tileset_of(fields.required("tilesetUid"));
    if (tileset == nullptr) return;
    const std::optional<JsonNode> listed = fields.optional("srcRect");  // Before version 1.0.
    const std::vector<JsonNode> parts =
        listed ? listed->list(4, "[x, y, width, height]")
               : std::vector{fields.required("x"), fields.required("y"), fields.required("w"),
                             fields.required("h")};
    const Rect pixels{pixels_in(parts[0]), pixels_in(parts[1]), pixels_in(parts[2]),
                      pixels_in(parts[3])};
    if (const std::optional<int> sprite = pixels.size() == tileset->grid.tile
                                              ? sprite_at(*tileset, pixels.corner())
                                              : std::nullopt) {
        entity.sheet = tileset->name;
        entity.sprite = *sprite;
    } else if (const Picture picture = pictures_.part(tileset->file, pixels); picture.bytes) {
        entity.sheet = fmt::format("{}, {}", tileset->name, to_string(pixels));
        entity.sprite = 0;
        add_asset(entity.sheet, picture, std::nullopt);
    }
}

void LevelArt::give_to(Level& level) {
    or_refuse(level.set_assets(std::move(assets_)));
    if (!art_.layers.empty()) or_refuse(level.set_art_layers(std::move(art_)));
}

}  // namespace edgewise::formats::ldtk
