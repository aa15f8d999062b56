#include "codecs/biome/values.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"

namespace edgewise::biome_file {

JsonFields fields_among(JsonNode node, const std::vector<std::string_view>& known) {
    for (const auto& [name, value] : node.object()) {
        if (std::ranges::count(known, name) > 0) continue;
        node.at(value).refuse(
            fmt::format("unknown key \"{}\"; expected {}", name, detail::list_names(known)));
    }
    return JsonFields(node);
}

double read_fraction(JsonNode node, double least, double most) {
    const double number = node.number();
    if (number >= least && number <= most) return number;
    node.refuse(
        fmt::format("expected a fraction of a tile from {} to {}, found {}", least, most, number));
}

void require_sprite(const Sprite& sprite, JsonNode place) {
    if (sprite.exists()) return;
    place.refuse(fmt::format("sprite {} is past the sheet \"{}\", which has 0 to {}", sprite.index,
                             sprite.sheet.name(), sprite.sheet.count() - 1));
}

bool is_list(JsonNode node) {
    return node.value().get<Value::List>() != nullptr;
}

bool is_object(JsonNode node) {
    return node.value().get<Props>() != nullptr;
}

std::vector<JsonNode> one_or_more(JsonNode node) {
    return is_list(node) ? node.list() : std::vector{node};
}

}  // namespace edgewise::biome_file
