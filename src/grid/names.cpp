#include "edgewise/grid/detail/names.hpp"

#include <algorithm>

namespace edgewise::detail {
namespace {

std::string listed(const auto& names, const char* before_last) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) list += i + 1 == names.size() ? before_last : ", ";
        list += names[i];
    }
    return list;
}

}  // namespace

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
    return text;
}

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
    return listed(names, " or ");
}

std::string list_all(std::span<const std::string> things) {
    return listed(things, " and ");
}

}  // namespace edgewise::detail
