#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace edgewise::detail {

/// Nothing unless all of the text spells a number that fits, whatever the locale.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(end - text.size(), end, number);
    return problem == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

}  // namespace edgewise::detail
