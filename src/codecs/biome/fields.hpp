#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "edgewise/art/biome.hpp"

/// What the reader and the writer of biome files agree on.
namespace edgewise::biome_file {

inline constexpr std::string_view format_name = "edgewise-biome";
inline constexpr int version = 2;  ///< Only a biome with autotiles is written as 2.
inline constexpr std::string_view usual_name = "biome.json";

struct ListField {
    std::string_view name;
    std::vector<Sprite> TileSet::* list;
};
inline constexpr std::array<ListField, 5> list_fields{{
    {"grounds", &TileSet::grounds},
    {"walls", &TileSet::walls},
    {"wall_tops", &TileSet::wall_tops},
    {"hangings", &TileSet::hangings},
    {"bushes", &TileSet::bushes},
}};

struct ColorField {
    std::string_view name;
    Color Biome::* color;
};
inline constexpr std::array<ColorField, 3> color_fields{{
    {"background", &Biome::background},
    {"outline", &Biome::outline},
    {"shadow", &Biome::shadow},
}};

}  // namespace edgewise::biome_file
