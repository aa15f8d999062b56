// The built-in art, and which of it each tile and wall takes.
#include <fmt/format.h>

#include "convert.hpp"
#include "edgewise/art/resolver.hpp"
#include "handles.hpp"

using namespace edgewise;
using namespace edgewise::c;

namespace {

static_assert(static_cast<int>(TileRole::outside) == EW_ROLE_OUTSIDE);

const Biome& biome_named(std::string_view name) {
    if (const Biome* biome = built_in_biome(name)) return *biome;
    refuse(EW_NOT_FOUND, fmt::format("\"{}\" is not one of the built-in biomes: {}", name,
                                     fmt::join(built_in_biome_names(), ", ")));
}

const Biome& biome_for(const Level& level, const char* name) {
    return biome_named(name == nullptr ? level.details().biome : required_text(name, "biome"));
}

ew_color color_to_c(Color color) {
    return {color.r, color.g, color.b, color.a};
}

int number_of(const Biome& biome, const TileSet* set) {
    if (set == &biome.tile_set) return EW_SET_BASE;
    if (set == &biome.outer_tile_set) return EW_SET_OUTER;
    int number = EW_SET_FIRST_THEME;
    for (const auto& theme : biome.themes) {
        if (set == &theme.second) return number;
        ++number;
    }
    return EW_SET_VAULT;
}

ew_resolved resolved_to_c(const Biome& biome, const Resolved& art) {
    const auto& variants = art.role == TileRole::wall ? art.set->walls : art.set->grounds;
    const bool drawn = art.sprite != nullptr;
    return {.role = static_cast<int>(art.role),
            .tile_set = number_of(biome, art.set),
            .variant = drawn ? static_cast<int>(art.sprite - variants.data()) : EW_NONE,
            .sprite = drawn ? art.sprite->index : EW_NONE,
            .top_sprite = art.top != nullptr ? art.top->index : EW_NONE,
            .tint = color_to_c(art.tint())};
}

}  // namespace

ew_status ew_get_sheet(const char* biome, ew_sheet* sheet, ew_color* out, int32_t capacity,
                       int32_t* count) {
    return guarded([&] {
        const Sheet& found = biome_named(optional_text(biome, "biome")).sheet;
        const Image& image = found.image();
        required(sheet, "sheet") = {image.size().w, image.size().h, found.grid().tile.w,
                                    found.grid().tile.h};
        Buffer{out, capacity, count}.fill(
            std::span(image.data(), static_cast<std::size_t>(image.box().area())), color_to_c);
    });
}

ew_status ew_get_biome(ew_level level, char* out, int32_t capacity, int32_t* count) {
    return guarded([&] { Buffer{out, capacity, count}.fill_text(read(level)->details().biome); });
}

ew_status ew_resolve_tiles(ew_level level, const char* biome, ew_rect area, ew_resolved* out,
                           int32_t capacity, int32_t* count) {
    return guarded([&] {
        const auto held = read(level);
        const Biome& art = biome_for(*held, biome);
        const Rect tiles = area_from_c(area);
        ew_resolved* next = Buffer{out, capacity, count}.claim(tiles.area());
        const Resolver resolver(*held, art, tiles);
        for (const Tile tile : tiles) *next++ = resolved_to_c(art, resolver.at(tile));
    });
}

ew_status ew_resolve_wall(ew_level level, const char* biome, ew_edge edge, ew_resolved* out) {
    return guarded([&] {
        const auto held = read(level);
        const Biome& art = biome_for(*held, biome);
        required(out, "out") = resolved_to_c(art, Resolver(*held, art).at(from_c(edge)));
    });
}

ew_status ew_get_tile_set_name(const char* biome, int32_t tile_set, char* out, int32_t capacity,
                               int32_t* count) {
    return guarded([&] {
        std::vector<std::string_view> names{"base", "outer", "vault"};
        for (const auto& theme : biome_named(optional_text(biome, "biome")).themes) {
            names.emplace_back(theme.first);
        }
        const int last = static_cast<int>(names.size()) - 1;
        Buffer{out, capacity, count}.fill_text(names[in_range(tile_set, 0, last, "tile_set")]);
    });
}
