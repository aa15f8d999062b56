#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace edgewise::formats {

/// For a file that could not be read and that people often take for a map: what it is, and what
/// to do instead.
std::optional<std::string> advice_for(std::string_view bytes, const std::filesystem::path& name);

}  // namespace edgewise::formats
