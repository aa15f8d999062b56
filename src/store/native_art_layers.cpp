// A row of a patch is one text, such as "0 1 . 2:14h", so that a layer stays short in the file and
// in diffs. A cell is "." for none, or [sheet:]sprite and then any of the flips d, h and v.
#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "store/native_looks.hpp"

namespace edgewise::detail {
namespace {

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
    const auto sheet = parse_number<std::uint16_t>(begin > 0 ? word.substr(0, colon) : "0");
    const auto sprite = parse_number<int>(word.substr(begin, end - begin));
    if (!sheet || !sprite || *sprite < 0) {
        node.refuse(
            fmt::format(R"("{}" is not a cell such as ".", "7" or "2:7dhv")", word.substr(0, 40)));
    }
    const auto has = [&](char flip) { return word.find(flip, end) != std::string_view::npos; };
    return {*sprite, *sheet, has('d'), has('h'), has('v')};
}

}  // namespace

void read_json(const JsonNode& node, ArtCell& cell) {
    cell = read_cell(node.text(), node);
}

void write_json(JsonWriter& json, ArtCell cell) {
    std::string text;
    spell(cell, text);
    json.value(text);
}

void read_json(const JsonNode& node, ArtPatch& patch) {
    JsonFields fields(node);
    patch.box = Rect::at(fields.required("at").tile(), {0, 0});
    for (const JsonNode& row : fields.required("rows").list()) {
        const std::vector<std::string_view> words = split_words(row.text());
        if (patch.box.h++ == 0) patch.box.w = static_cast<int>(words.size());
        if (std::ssize(words) != patch.box.w) {
            row.refuse(fmt::format("this row has {} cells, but the first has {}", words.size(),
                                   patch.box.w));
        }
        for (const std::string_view word : words) patch.cells.push_back(read_cell(word, row));
    }
    fields.refuse_rest();
}

void write_json(JsonWriter& json, const ArtPatch& patch) {
    json.open_object()
        .field("at", patch.box.corner())
        .key("rows")
        .open_list(JsonWriter::Shape::tall);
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

}  // namespace edgewise::detail
