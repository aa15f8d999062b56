#pragma once

#include <array>

#include "edgewise/gen/theme.hpp"
#include "edgewise/store/file_source.hpp"

/// Theme files, and those that are built in. See docs/themes.md.
namespace edgewise {

inline constexpr std::array<std::string_view, 6> built_in_theme_names{
    "tomb", "mine", "temple", "prison", "sewer", "stronghold"};

/// The file of a built-in theme, or of "common", which they all extend. Empty for any other name.
std::string_view theme_text(std::string_view name);

[[nodiscard]] Result<Theme> parse_theme(std::string_view text);

/// A built-in theme, or else the file of that name.
[[nodiscard]] Result<Theme> read_theme(const FileSource& files, const std::string& name);

}  // namespace edgewise
