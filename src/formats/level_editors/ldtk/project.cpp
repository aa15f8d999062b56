#include "formats/level_editors/ldtk/project.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/limits.hpp"

namespace edgewise::formats::ldtk {
namespace {

int picture_pixels(JsonFields& fields, std::string_view name, int least) {
    const std::optional<JsonNode> node = fields.optional(name);
    return node ? node->whole(least, limits::picture_side) : least;
}

Point pivot_in(JsonFields& fields, std::string_view x, std::string_view y) {
    return {number_in(fields, x, 0, -1000, 1000), number_in(fields, y, 0, -1000, 1000)};
}

LayerKind layer_kind_of(JsonFields& fields) {
    LayerKind kind{name_in(fields), name_in(fields, fields.optional("type") ? "type" : "__type"),
                   fields.required("gridSize").whole(1, limits::picture_side),
                   pivot_in(fields, "tilePivotX", "tilePivotY"),
                   pivot_in(fields, "parallaxFactorX", "parallaxFactorY") != Point{}};
    std::map<int, std::string> groups;
    for (const JsonNode& node : fields.list("intGridValuesGroups")) {
        JsonFields group(node);
        groups[group.required("uid").whole()] = name_in(group);
    }
    int position = 0;
    for (const JsonNode& node : fields.list("intGridValues")) {
        JsonFields value(node);
        ++position;
        const std::optional<JsonNode> number = value.optional("value");
        const std::optional<JsonNode> group = value.optional("groupUid");
        kind.values[number ? number->whole() : position] = {name_in(value),
                                                            group ? groups[group->whole()] : ""};
    }
    return kind;
}

const LayerKind& kind_of(const JsonNode& instance, const Definitions& definitions) {
    const JsonNode uid = JsonFields(instance).required("layerDefUid");
    const auto found = definitions.layers.find(uid.whole());
    if (found == definitions.layers.end()) uid.refuse("the project defines no such layer");
    return found->second;
}

}  // namespace

Definitions::Definitions(JsonFields& project) {
    if (const auto grid = project.optional("defaultGridSize")) {
        usual_grid = grid->whole(1, limits::picture_side);
    }
    JsonFields all(project.required("defs"));
    for (const JsonNode& node : all.list("tilesets")) {
        JsonFields fields(node);
        const int size = picture_pixels(fields, "tileGridSize", 1);
        tilesets[fields.required("uid").whole()] = {name_in(fields),
                                                    name_in(fields, "relPath"),
                                                    {{size, size},
                                                     picture_pixels(fields, "padding", 0),
                                                     picture_pixels(fields, "spacing", 0)}};
    }
    for (const JsonNode& node : all.list("layers")) {
        JsonFields fields(node);
        layers[fields.required("uid").whole()] = layer_kind_of(fields);
    }
    for (const JsonNode& node : all.list("entities")) {
        JsonFields fields(node);
        entities[fields.required("uid").whole()] = {
            {pixels_in(fields.required("width"), 0), pixels_in(fields.required("height"), 0)},
            pivot_in(fields, "pivotX", "pivotY")};
    }
}

Layer::Layer(const JsonNode& instance, const Definitions& definitions)
    : node(instance), kind(kind_of(instance, definitions)) {
    JsonFields fields(node);
    if (const auto x = fields.optional("__pxTotalOffsetX")) offset.x = pixels_in(*x);
    if (const auto y = fields.optional("__pxTotalOffsetY")) offset.y = pixels_in(*y);
    cells = {pixels_in(fields.required("__cWid"), 0), pixels_in(fields.required("__cHei"), 0)};
    visible = fields.flag("visible", true);
}

std::vector<int> Layer::values() const {
    JsonFields fields(node);
    const Rect box = Rect::at({}, cells);
    node.require(limits::check_area(box));
    std::vector<int> values;
    if (const std::optional<JsonNode> listed = fields.optional("intGridCsv")) {
        for (const JsonNode& value : listed->list()) values.push_back(value.whole(0));
        // The editor writes none for a layer that was never painted.
        if (values.empty() || std::ssize(values) == box.area()) return values;
        listed->refuse(fmt::format("a layer of {} cells needs {} values, not {}", to_string(cells),
                                   box.area(), values.size()));
    }
    // Before version 0.8 only painted cells were listed, with values that count from 0.
    values.resize(box.area());
    for (const JsonNode& each : fields.list("intGrid")) {
        JsonFields cell(each);
        values[cell.required("coordId").whole(0, static_cast<int>(box.area()) - 1)] =
            cell.required("v").whole(-1, limits::id) + 1;
    }
    return values;
}

std::vector<JsonNode> Layer::tiles() const {
    return JsonFields(node).list(kind.type == "Tiles" ? "gridTiles" : "autoLayerTiles");
}

std::string name_in(JsonFields& fields, std::string_view key) {
    constexpr std::size_t longest = 1024;
    std::string name = fields.text(key);
    if (name.size() <= longest) return name;
    fields.required(key).refuse(fmt::format("a name is longer than the limit of {} bytes", longest),
                                Error::Kind::limit);
}

int pixels_in(const JsonNode& node, int least) {
    return node.whole(least, 1 << 27);
}

Tile pixel_in(const JsonNode& node) {
    const std::vector<JsonNode> parts = node.list(2, "[x, y]");
    return {pixels_in(parts[0]), pixels_in(parts[1])};
}

double number_in(JsonFields& fields, std::string_view name, double usual, double least,
                 double most) {
    const std::optional<JsonNode> node = fields.optional(name);
    return node ? std::clamp(node->number(), least, most) : usual;
}

Props custom_fields(JsonFields& owner) {
    std::vector<Property> fields;
    for (const JsonNode& node : owner.list("fieldInstances")) {
        JsonFields field(node);
        if (const std::optional<JsonNode> value = field.optional("__value")) {
            fields.push_back({field.required("__identifier").text(), value->value()});
        }
    }
    return Props(std::move(fields));
}

bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::string spaced = " ";
    for (const char letter : name) {
        if (is_capital(letter) && is_small(spaced.back())) spaced += ' ';
        spaced += is_small(letter) || is_capital(letter) ? letter : ' ';
    }
    return std::ranges::any_of(detail::split_words(spaced), [&](std::string_view word) {
        const bool is_plural = word.ends_with('s') || word.ends_with('S');
        return detail::find_name(words, word) ||
               (is_plural && detail::find_name(words, word.substr(0, word.size() - 1)));
    });
}

}  // namespace edgewise::formats::ldtk
