#include "formats/battle_maps/battle_maps.hpp"

#include <charconv>

#include "edgewise/grid/limits.hpp"

namespace edgewise::formats::battle {
namespace {

double number_from(const JsonNode& node, double least) {
    const double number = node.number();
    if (number >= least && number <= limits::coordinate) return number;
    node.refuse(
        fmt::format("{} is outside the limit of {} to {}", number, least, limits::coordinate),
        Error::Kind::limit);
}

}  // namespace

Point point_in(const JsonNode& node) {
    JsonFields fields(node);
    return {number_from(fields.required("x"), -limits::coordinate),
            number_from(fields.required("y"), -limits::coordinate)};
}

Tile tile_in(const JsonNode& node) {
    JsonFields fields(node);
    return {fields.required("x").whole(-limits::coordinate, limits::coordinate),
            fields.required("y").whole(-limits::coordinate, limits::coordinate)};
}

double amount_in(JsonFields& fields, std::string_view name, double usual, double least) {
    const std::optional<JsonNode> node = fields.optional(name);
    return node ? number_from(*node, least) : usual;
}

std::uint32_t color_in(const JsonNode& node) {
    std::string digits = node.text();
    if (digits.empty()) return 0xFFFFFF;
    if (digits.starts_with('#')) digits.erase(0, 1);
    const char* end = digits.data() + digits.size();
    std::uint32_t color = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.c_str(), end, color, 16).ptr != end) {
        node.refuse("expected a colour of 6 or 8 hex digits");
    }
    return color & 0xFFFFFF;
}

void report(Warnings& warnings, std::int64_t count, std::string_view what) {
    if (count > 0) warnings.push_back(fmt::format("{}: {}", what, count));
}

}  // namespace edgewise::formats::battle
