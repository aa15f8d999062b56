#pragma once

#include <string_view>
#include <vector>

#include "edgewise/art/sheet.hpp"
#include "edgewise/store/detail/json_node.hpp"

/// The small values of a biome file. Each refuses as a JsonNode does.
namespace edgewise::biome_file {

using detail::JsonFields;
using detail::JsonNode;

/// A misspelt key would silently change the picture, so it is refused before anything is read.
JsonFields fields_among(JsonNode node, const std::vector<std::string_view>& known);

double read_fraction(JsonNode node, double least, double most);
void require_sprite(const Sprite& sprite, JsonNode place);

bool is_list(JsonNode node);
bool is_object(JsonNode node);
/// A list of one may be written without its brackets.
std::vector<JsonNode> one_or_more(JsonNode node);

}  // namespace edgewise::biome_file
