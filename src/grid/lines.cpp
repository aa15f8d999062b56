#include "edgewise/grid/detail/lines.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace edgewise::detail {

std::string Line::place() const {
    return fmt::format("line {}", number);
}

std::string Line::place(std::size_t column) const {
    return fmt::format("line {}, column {}", number, column + 1);
}

std::vector<Line> split_lines(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    std::vector<Line> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        std::string_view line = text.substr(0, end);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.empty() || !lines.empty()) lines.push_back({line, number});
        text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::size_t begin = line.find_first_not_of(" \t"); begin != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(" \t", begin);
        words.push_back(line.substr(begin, end - begin));
        begin = line.find_first_not_of(" \t", end);
    }
    return words;
}

std::string quote_symbol(char symbol) {
    if (symbol >= ' ' && symbol <= '~') return fmt::format("'{}'", symbol);
    return fmt::format("byte 0x{:02X}", static_cast<unsigned char>(symbol));
}

}  // namespace edgewise::detail
