#include "formats/battle_maps/battle_maps.hpp"

#include "edgewise/grid/limits.hpp"
#include "formats/argb.hpp"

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

Color color_in(const JsonNode& node) {
    if (node.text().empty()) return white;
    const std::optional<Color> color = parse_argb(node.text());
    if (!color) node.refuse("expected a colour of 6 or 8 hex digits");
    return color->with_alpha(255);
}

void report(Warnings& warnings, std::int64_t count, std::string_view what) {
    if (count > 0) warnings.push_back(fmt::format("{}: {}", what, count));
}

}  // namespace edgewise::formats::battle
