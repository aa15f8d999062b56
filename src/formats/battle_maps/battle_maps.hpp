#pragma once

#include <fmt/core.h>

#include "edgewise/grid/point.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/format.hpp"

/// What the readers and writers of battle maps share.
namespace edgewise::formats::battle {

using detail::JsonFields;
using detail::JsonNode;

extern const Format universal_vtt;
extern const Format foundry;
extern const Format watabou;
extern const Format donjon_json;
extern const Format donjon_tsv;

Result<std::string> write_universal_vtt(const Dungeon& dungeon, Target& target);
Result<std::string> write_foundry(const Dungeon& dungeon, Target& target);

/// The value, or a Refusal thrown.
template <class T>
T or_refuse(Result<T> result) {
    if (!result) throw detail::Refusal{std::move(result.error())};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Reads {"x": 1.5, "y": 2}, within the limit on coordinates.
Point point_in(const JsonNode& node);
/// Reads {"x": 1, "y": 2}.
Tile tile_in(const JsonNode& node);
/// From `least` to the limit on coordinates; `usual` if the field is absent.
double amount_in(JsonFields& fields, std::string_view name, double usual, double least = 0);
/// 0xRRGGBB from "#rrggbb", "rrggbb" or "aarrggbb".
std::uint32_t color_in(const JsonNode& node);

/// Adds "what: count", unless the count is 0.
void report(Warnings& warnings, std::int64_t count, std::string_view what);

}  // namespace edgewise::formats::battle
