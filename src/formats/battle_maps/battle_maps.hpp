#pragma once

#include <fmt/core.h>

#include "edgewise/grid/point.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/format.hpp"

/// What the readers and writers of battle maps share.
namespace edgewise::formats::battle {

using detail::JsonFields;
using detail::JsonNode;

Result<std::string> write_universal_vtt(const Dungeon& dungeon, Target& target);
Result<std::string> write_foundry(const Dungeon& dungeon, Target& target);

using detail::or_refuse;

/// Reads {"x": 1.5, "y": 2}, within the limit on coordinates.
Point point_in(const JsonNode& node);
/// Reads {"x": 1, "y": 2}.
Tile tile_in(const JsonNode& node);
/// From `least` to the limit on coordinates; `usual` if the field is absent.
double amount_in(JsonFields& fields, std::string_view name, double usual, double least = 0);
/// From "#rrggbb", "rrggbb" or "aarrggbb", made opaque.
Color color_in(const JsonNode& node);

/// Adds "what: count", unless the count is 0.
void report(Warnings& warnings, std::int64_t count, std::string_view what);

}  // namespace edgewise::formats::battle
