#include "formats/blocks/legend.hpp"

#include <array>

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/blocks/page.hpp"

namespace edgewise::formats::blocks {
namespace {

constexpr std::array<std::string_view, 11> meaning_names{
    "rock",        "floor", "corridor", "door",    "open_door", "locked_door",
    "secret_door", "start", "exit",     "monster", "item"};

Meaning usual_meaning(std::string_view symbol) {
    if (symbol.size() == 1) {
        switch (symbol[0]) {
            case ' ': return Meaning::blank;
            case '.': return Meaning::floor;
            case '#': return Meaning::hash;
            case '+': return Meaning::plus;
            case '-':
            case '|': return Meaning::wall;
            default: return Meaning::other;
        }
    }
    if (symbol == "·") return Meaning::floor;
    if (symbol == "█" || symbol == "▓") return Meaning::rock;
    if (symbol == "▒" || symbol == "░") return Meaning::hash;
    if (symbol == "╬") return Meaning::plus;
    const bool draws_a_box = symbol >= "\u2500" && symbol <= "\u257F";
    return draws_a_box ? Meaning::wall : Meaning::other;
}

}  // namespace

Legend::Legend(std::span<const std::string> entries) {
    for (const std::string_view entry : entries) {
        const auto refuse = [&](std::string_view why) {
            throw detail::Refusal{
                {Error::Kind::invalid, fmt::format("the legend \"{}\": {}", entry, why)}};
        };
        const std::size_t equals = entry.find('=');
        const auto named = detail::find_name(meaning_names, entry.substr(0, equals));
        if (!named || equals >= entry.size() - 1) {
            refuse(fmt::format("write MEANING=SYMBOLS, such as rock=X, where the meaning is {}",
                               detail::list_names(meaning_names)));
        }
        const auto meaning = static_cast<Meaning>(named.value_or(0));
        for (std::string_view symbols = entry.substr(equals + 1); !symbols.empty();) {
            const std::string symbol(take_symbol(symbols));
            if (given_.try_emplace(symbol, meaning).first->second != meaning) {
                refuse(fmt::format("'{}' has another meaning already", symbol));
            }
        }
    }
}

std::string_view Legend::adopt_border(std::span<const detail::Line> lines) {
    constexpr std::size_t most_title_lines = 8;
    for (std::size_t y = 0; y + 2 < lines.size() && y <= most_title_lines; ++y) {
        const std::string_view top = lines[y].text;
        if (top.size() < 3 || top.find_first_not_of(top[0]) != std::string_view::npos) continue;
        const std::string_view symbol = top.substr(0, 1);
        if ((*this)[symbol] != Meaning::other) break;
        if (lines[y + 1].text.starts_with(symbol) && lines[y + 2].text.starts_with(symbol)) {
            given_.emplace(symbol, Meaning::rock);
            return symbol;
        }
    }
    return {};
}

Meaning Legend::operator[](std::string_view symbol) const {
    const auto given = given_.find(symbol);
    return given != given_.end() ? given->second : usual_meaning(symbol);
}

}  // namespace edgewise::formats::blocks
