#pragma once

#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <string>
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

#ifdef __EMSCRIPTEN__
/// Its library has no from_chars for fractions. It has only the "C" locale, so strtod will do.
template <>
inline std::optional<double> parse_number<double>(std::string_view text) {
    if (text.empty() || text[0] == '+' || text.find_first_of(" \t\n\v\f\rxX") != text.npos)
        return {};
    const std::string whole(text);
    char* stop = nullptr;
    errno = 0;
    const double number = std::strtod(whole.c_str(), &stop);
    return errno == 0 && stop == whole.c_str() + whole.size() ? std::optional{number}
                                                              : std::nullopt;
}
#endif

}  // namespace edgewise::detail
