#pragma once

#include <string>
#include <string_view>

#include "edgewise/grid/error.hpp"

namespace edgewise::detail {

std::string to_base64(std::string_view bytes);

/// Skips white space, and does not need the padding.
[[nodiscard]] Result<std::string> from_base64(std::string_view text);

}  // namespace edgewise::detail
