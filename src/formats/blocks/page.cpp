#include "formats/blocks/page.hpp"

#include <array>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::formats::blocks {
namespace {

[[noreturn]] void refuse(Error::Kind kind, std::string why, std::string place) {
    throw detail::Refusal{{kind, std::move(why), std::move(place)}};
}

/// Calls `visit(column, symbol)` for each symbol of a row but the blanks.
template <class Visit>
void for_each_symbol(std::string_view row, bool commas, Visit visit) {
    for (int column = 0; !row.empty(); ++column) {
        const std::string_view symbol = take_symbol(row);
        if (commas && symbol == ",") continue;
        // Text that was copied from a web page has no-break spaces.
        if (symbol != " " && symbol != "\u00A0") visit(column, symbol);
    }
}

/// Whether every second character of every row is a comma, as a spreadsheet saves a map.
bool has_commas_between(std::span<const detail::Line> rows) {
    return std::ranges::all_of(rows, [](const detail::Line& row) {
        for (std::size_t at = 1; at < row.text.size(); at += 2) {
            if (row.text[at] != ',') return false;
        }
        return row.text.size() > 1;
    });
}

}  // namespace

std::string_view take_symbol(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    const std::string_view symbol = text.substr(0, length);
    text.remove_prefix(length);
    return symbol;
}

Page::Page(std::span<const detail::Line> rows) : rows_(rows) {
    const bool commas = has_commas_between(rows);
    measure(commas);
    cells_.resize(box_.area(), blank);
    std::array<Index, 256> of_one_byte{};
    for (int y = box_.y; y < box_.bottom(); ++y) {
        for_each_symbol(rows_[y].text, commas, [&](int column, std::string_view symbol) {
            const Tile tile{(column - indent_) / pitch_, y};
            Index& known = of_one_byte[static_cast<unsigned char>(symbol[0])];
            if (known == blank || symbols_[known] != symbol) known = index_of(symbol, tile);
            cells_[box_.index_of(tile)] = known;
        });
    }
}

void Page::measure(bool commas) {
    std::array<bool, 2> in_even_and_odd{};
    for (int y = 0; y < std::ssize(rows_); ++y) {
        const detail::Line& row = rows_[y];
        if (!detail::is_utf8(row.text)) {
            refuse(Error::Kind::syntax, "this is not UTF-8 text; save it as UTF-8", row.place());
        }
        for_each_symbol(row.text, commas, [&](int column, std::string_view symbol) {
            if (symbol == "\t") {
                refuse(Error::Kind::syntax, "a tab has no fixed width: use blanks in its place",
                       row.place(column));
            }
            in_even_and_odd[column % 2] = true;
            if (box_.contains(Tile{column, y})) return;
            box_ = box_.united(Rect::at({column, y}));
            if (box_.w > 2 * limits::level_side || box_.h > limits::level_side) {
                refuse(Error::Kind::limit, limits::check_area(box_).error().message, row.place());
            }
        });
    }
    if (box_.w > 1 && in_even_and_odd[0] != in_even_and_odd[1]) {
        pitch_ = 2;
        indent_ = box_.x % 2;
        box_ = {box_.x / 2, box_.y, (box_.w + 1) / 2, box_.h};
    }
    if (!box_.empty()) detail::or_refuse(limits::check_area(box_));
}

Page::Index Page::index_of(std::string_view symbol, Tile tile) {
    const auto index = std::ranges::find(symbols_, symbol) - symbols_.begin();
    if (index > std::numeric_limits<Index>::max()) {
        refuse(Error::Kind::limit,
               fmt::format("the map has more than the limit of {} different symbols", index - 1),
               place(tile));
    }
    if (index == std::ssize(symbols_)) symbols_.push_back(symbol);
    return static_cast<Index>(index);
}

std::string Page::place(Tile tile) const {
    return rows_[tile.y].place(indent_ + tile.x * pitch_);
}

}  // namespace edgewise::formats::blocks
