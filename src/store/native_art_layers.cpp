// A row of a patch is one text, such as "0 1 . 2:14h", so that a layer stays short in the file and
// in diffs. A cell is "." for none, or [sheet:]sprite and then any of the flips d, h and v.
#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/map/art_layers.hpp"
#include "store/native_looks.hpp"

namespace edgewise::store {
namespace art_file {
namespace {

using detail::JsonFields;
using detail::JsonNode;
using detail::JsonWriter;
constexpr auto tall = JsonWriter::Shape::tall;

void spell(ArtCell cell, std::string& text) {
    if (cell.sheet != 0) text += std::to_string(cell.sheet) + ':';
    text += cell.sprite < 0 ? "." : std::to_string(cell.sprite);
    if (cell.swap_xy) text += 'd';
    if (cell.mirror_x) text += 'h';
    if (cell.mirror_y) text += 'v';
}

ArtCell read_cell(std::string_view word, const JsonNode& node) {
    if (word == ".") return {};
    const std::size_t colon = word.find(':');
    const std::size_t begin = colon == std::string_view::npos ? 0 : colon + 1;
    const std::size_t end = std::max(begin, word.find_last_not_of("dhv") + 1);
    const auto sheet = detail::parse_number<std::uint16_t>(begin > 0 ? word.substr(0, colon) : "0");
    const auto sprite = detail::parse_number<int>(word.substr(begin, end - begin));
    if (!sheet || !sprite || *sprite < 0) {
        node.refuse(
            fmt::format(R"("{}" is not a cell such as ".", "7" or "2:7dhv")", word.substr(0, 40)));
    }
    const auto has = [&](char flip) { return word.find(flip, end) != std::string_view::npos; };
    return {*sprite, *sheet, has('d'), has('h'), has('v')};
}

Point read_point(const std::optional<JsonNode>& node) {
    if (!node) return {};
    const auto parts = node->list(2, "[x, y]");
    return {parts[0].number(), parts[1].number()};
}

/// For the parts that have nowhere to keep one.
void refuse_unknown_keys(const JsonFields& fields, std::string_view what) {
    for (const Property& extra : fields.rest()) {
        fields.node().refuse(fmt::format("{} has no field \"{}\"", what, extra.name));
    }
}

ArtPatch read_patch(JsonFields fields) {
    ArtPatch patch{Rect::at(fields.required("at").tile(), {0, 0})};
    for (const JsonNode& row : fields.required("rows").list()) {
        const std::vector<std::string_view> words = detail::split_words(row.text());
        if (patch.box.h++ == 0) patch.box.w = static_cast<int>(words.size());
        if (std::ssize(words) != patch.box.w) {
            row.refuse(fmt::format("this row has {} cells, but the first has {}", words.size(),
                                   patch.box.w));
        }
        for (const std::string_view word : words) patch.cells.push_back(read_cell(word, row));
    }
    refuse_unknown_keys(fields, "a patch");
    return patch;
}

ArtStamp read_stamp(JsonFields fields) {
    const JsonNode cell = fields.required("cell");
    const ArtStamp stamp{read_cell(cell.text(), cell), read_point(fields.required("from")),
                         read_point(fields.required("to"))};
    refuse_unknown_keys(fields, "a stamp");
    return stamp;
}

ArtLayer read_layer(JsonFields fields) {
    ArtLayer layer;
    layer.name = fields.text("name");
    for (const JsonNode& node : fields.list("patches")) {
        layer.patches.push_back(read_patch(JsonFields(node)));
    }
    for (const JsonNode& node : fields.list("stamps")) {
        layer.stamps.push_back(read_stamp(JsonFields(node)));
    }
    layer.offset = read_point(fields.optional("offset"));
    if (const auto opacity = fields.optional("opacity")) layer.opacity = opacity->number();
    if (const auto tint = fields.optional("tint")) layer.tint = tint->color();
    layer.visible = fields.flag("visible", true);
    layer.props = fields.object("props");
    layer.unknown_keys = fields.rest();
    return layer;
}

ArtLayers read_art(JsonFields fields) {
    ArtLayers art;
    if (const auto cell = fields.optional("cell")) art.cell = cell->size();
    art.from_right = fields.flag("from_right");
    art.from_bottom = fields.flag("from_bottom");
    for (const JsonNode& node : fields.list("sheets")) {
        JsonFields sheet(node);
        const Point offset = read_point(sheet.optional("offset"));
        art.sheets.push_back({sheet.required("asset").text(), offset});
        refuse_unknown_keys(sheet, "a sheet");
    }
    for (const JsonNode& node : fields.list("layers")) {
        art.layers.push_back(read_layer(JsonFields(node)));
    }
    refuse_unknown_keys(fields, "\"art\"");
    return art;
}

void write_point(JsonWriter& json, std::string_view name, Point point) {
    json.field(name, std::vector{point.x, point.y});
}

void write_patch(JsonWriter& json, const ArtPatch& patch) {
    json.open_object().field("at", patch.box.corner()).key("rows").open_list(tall);
    std::string row;
    for (const Tile tile : patch.box) {
        spell(patch.cells[patch.box.index_of(tile)], row);
        if (tile.x + 1 < patch.box.right()) {
            row += ' ';
        } else {
            json.value(std::exchange(row, {}));
        }
    }
    json.close().close();
}

void write_layer(JsonWriter& json, const ArtLayer& layer) {
    json.open_object(tall).optional_field("name", layer.name);
    if (layer.offset != Point{}) write_point(json, "offset", layer.offset);
    if (layer.tint != white) json.field("tint", to_string(layer.tint));
    json.optional_field("opacity", layer.opacity, 1.0)
        .optional_field("visible", layer.visible, true);
    if (!layer.patches.empty()) {
        json.key("patches").open_list(tall);
        for (const ArtPatch& patch : layer.patches) write_patch(json, patch);
        json.close();
    }
    if (!layer.stamps.empty()) {
        json.key("stamps").open_list(tall);
        for (const ArtStamp& stamp : layer.stamps) {
            std::string cell;
            spell(stamp.cell, cell);
            write_point(json.open_object().field("cell", cell), "from", stamp.from);
            write_point(json, "to", stamp.to);
            json.close();
        }
        json.close();
    }
    json.optional_field("props", layer.props).members(layer.unknown_keys).close();
}

void write_art(JsonWriter& json, const ArtLayers& art) {
    json.open_object(tall)
        .field("cell", art.cell)
        .optional_field("from_right", art.from_right)
        .optional_field("from_bottom", art.from_bottom);
    json.key("sheets").open_list(tall);
    for (const ArtSheet& sheet : art.sheets) {
        json.open_object().field("asset", sheet.asset);
        if (sheet.offset != Point{}) write_point(json, "offset", sheet.offset);
        json.close();
    }
    json.close().key("layers").open_list(tall);
    for (const ArtLayer& layer : art.layers) write_layer(json, layer);
    json.close().close();
}

}  // namespace
}  // namespace art_file

void read_art_layers(detail::JsonFields& fields, Level& level) {
    if (const auto node = fields.optional("art")) {
        node->require(level.set_art_layers(art_file::read_art(detail::JsonFields(*node))));
    }
}

void write_art_layers(detail::JsonWriter& json, const Level& level) {
    if (level.art_layers() != ArtLayers{}) art_file::write_art(json.key("art"), level.art_layers());
}

}  // namespace edgewise::store
