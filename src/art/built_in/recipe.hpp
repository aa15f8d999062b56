#pragma once

#include <string_view>
#include <vector>

#include "art/built_in/textures.hpp"
#include "edgewise/art/biome.hpp"

namespace edgewise::art {

struct Material {
    Texture texture = nullptr;
    Ramp ramp{};
};

/// A typed picture in the shades of a material.
struct Motif {
    std::string_view name{};
    Ramp ramp{};
};

/// What sets one built-in biome apart. Its themes and vault are derived from this.
struct Recipe {
    WallStyle wall_style = WallStyle::blocks;
    Material floor{};
    Material face{};
    Material top{};
    Material outside{};
    Ramp vault{};
    std::vector<Motif> bushes{};
    std::vector<Motif> outer_bushes{};
    std::vector<Motif> hangings{};
    Color torch_light = Color::rgb(0xFFA640, 120);
};

Biome make_biome(std::string_view name, const Recipe& recipe);

}  // namespace edgewise::art
