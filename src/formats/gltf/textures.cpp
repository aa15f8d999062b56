// Each texture is the art of a small level that is all of one theme, so the biome's own rules
// choose the sprites.
#include "edgewise/art/rasteriser.hpp"
#include "edgewise/art/resolver.hpp"
#include "edgewise/codecs/tiles.hpp"
#include "edgewise/formats/detail/mesh_textures.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::formats::gltf {
namespace {

using detail::or_refuse;

constexpr int variants_across = 4;
constexpr int most_pixels_a_tile = 256;

Level swatch_of(const Finish& finish) {
    const Rect box = Rect::at({}, finish.span()).grown(2);
    Level level;
    or_refuse(level.add_room(box));
    or_refuse(level.set_ground(finish.ground, box));
    LevelDetails details;
    if (finish.theme == "vault") {
        details.vault = Vault{box, box.corner() + Dir::right};
    } else if (!finish.theme.empty()) {
        details.zones = {{finish.theme, box}};
    }
    or_refuse(level.set_details(std::move(details)));
    return level;
}

int pixels_across(const Sprite* sprite) {
    const int own = sprite != nullptr ? sprite->sheet.source(sprite->index).w : 0;
    return std::clamp(own, 16, most_pixels_a_tile);
}

Image drawn(const DrawList& list) {
    Image image;
    or_refuse(Rasteriser().draw(list, image));
    return image;
}

Image draw_floor(const Finish& finish, const Level& level, const Biome& biome) {
    TileOptions options{.cell = pixels_across(edgewise::Resolver(level, biome).at(Tile{}).sprite),
                        .view = Rect::at({}, finish.span())};
    options.scene.layers = Layers::none();
    options.scene.layers.ground = options.scene.layers.outside = true;
    return or_refuse(draw_tiles(level, biome, options));
}

Image draw_masonry(const Finish& finish, const edgewise::Resolver& resolver, const Biome& biome) {
    const auto sprite_of = [&](const Resolved& wall) {
        return finish.kind == SurfaceKind::wall ? wall.sprite : wall.top;
    };
    const int cell = pixels_across(sprite_of(resolver.at({}, TileRole::wall)));
    const Size span = finish.span();
    DrawList list;
    list.reset({span.w * cell, span.h * cell}, biome.background.with_alpha(255));
    for (const Tile tile : Rect::at({}, span)) {
        const Resolved wall = resolver.at(tile, TileRole::wall);
        if (const Sprite* sprite = sprite_of(wall))
            list.add(*sprite, Rect::at(tile * cell, {cell, cell}), wall.tint());
    }
    // The tops of walls are drawn as if in daylight.
    if (finish.kind == SurfaceKind::ceiling)
        list.fill(Rect::at({}, list.frame()), Color::rgb(0, 110));
    return drawn(list);
}

/// A door's sprite has its frame round it, which the mesh builds for itself, so only part is taken.
Image draw_leaf(const Sprite& sprite, Rect sixteenths) {
    const int cell = pixels_across(&sprite);
    const auto pixels = [&](int share) { return cell * share / 16; };
    DrawList list;
    list.reset({pixels(sixteenths.w), pixels(sixteenths.h)}, Color::rgb(0x30201C));
    list.add(sprite, {-pixels(sixteenths.x), -pixels(sixteenths.y), cell, cell});
    return drawn(list);
}

}  // namespace

Finish Finish::of(const MeshSurface& surface, const Biome& biome) {
    const SurfaceKind kind = surface.kind;
    if (kind == SurfaceKind::bars || kind == SurfaceKind::dark || kind == SurfaceKind::teleporter)
        return {kind};
    const bool has_art = surface.theme == "vault" ? biome.vault_tile_set.has_value()
                                                  : biome.themes.contains(surface.theme);
    return {kind, has_art ? surface.theme : "", surface.ground};
}

std::string Finish::name() const {
    std::string words(detail::spelling(kind));
    for (const std::string& word : {theme, ground}) {
        if (!word.empty()) words += " " + word;
    }
    return words;
}

Size Finish::span() const {
    if (kind == SurfaceKind::door || kind == SurfaceKind::curtain) return {1, 1};
    return {variants_across, kind == SurfaceKind::wall ? 1 : variants_across};
}

std::optional<Image> draw_texture(const Finish& finish, const Biome& biome) {
    const Level level = swatch_of(finish);
    const edgewise::Resolver resolver(level, biome);
    switch (finish.kind) {
        case SurfaceKind::floor: return draw_floor(finish, level, biome);
        case SurfaceKind::door:
            return draw_leaf(resolver.door({}, DoorLook::closed).front, {3, 5, 10, 10});
        case SurfaceKind::curtain:
            return draw_leaf(resolver.door({}, DoorLook::curtain).front, {3, 5, 10, 2});
        case SurfaceKind::bars:
        case SurfaceKind::dark:
        case SurfaceKind::teleporter: return std::nullopt;
        default: return draw_masonry(finish, resolver, biome);
    }
}

}  // namespace edgewise::formats::gltf
