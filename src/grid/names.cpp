#include "edgewise/grid/detail/names.hpp"

#include <algorithm>

namespace edgewise::detail {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::optional<std::size_t> find_name(std::span<const std::string_view> names,
                                     std::string_view text) {
    const auto found = std::ranges::find(names, lower_case(text));
    if (found == names.end()) return std::nullopt;
    return found - names.begin();
}

std::string list_names(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
        list += names[i];
    }
    return list;
}

}  // namespace edgewise::detail
