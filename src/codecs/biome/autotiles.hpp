#pragma once

#include <functional>

#include "codecs/biome/values.hpp"
#include "edgewise/art/autotile.hpp"
#include "edgewise/store/detail/json.hpp"

/// The "autotiles" of a biome file. The caller knows how its sprites are spelled.
namespace edgewise::biome_file {

Autotiles read_autotiles(JsonNode node, const std::function<Sprite(JsonNode)>& read_sprite);
void write_autotiles(detail::JsonWriter& json, const Autotiles& autotiles,
                     const std::function<void(const Sprite&)>& write_sprite);

}  // namespace edgewise::biome_file
