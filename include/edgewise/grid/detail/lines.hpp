#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace edgewise::detail {

/// A line of a text file, without its ending or trailing blanks.
struct Line {
    std::string_view text;
    std::size_t number;  ///< From 1.

    std::string place() const;                    ///< "line 3"
    std::string place(std::size_t column) const;  ///< "line 3, column 8" for column 7.
};

/// The lines from the first that is not blank to the last, less any byte order mark.
std::vector<Line> split_lines(std::string_view text);

/// The parts of a line between blanks.
std::vector<std::string_view> split_words(std::string_view line);

/// "'x'", or "byte 0xC3" for one that would not print.
std::string quote_symbol(char symbol);

}  // namespace edgewise::detail
