#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace edgewise::detail {

/// For ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
/// With a capital first, in the same way.
std::string capitalised(std::string text);

/// The position of `text` in `names`, in any letter case.
std::optional<std::size_t> find_name(std::span<const std::string_view> names,
                                     std::string_view text);

/// "open, closed or locked"
std::string list_names(std::span<const std::string_view> names);
/// "north, east and south"
std::string list_all(std::span<const std::string> things);

}  // namespace edgewise::detail
