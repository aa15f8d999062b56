#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "edgewise/map/dungeon.hpp"

/// Every map format behind one pair of calls. docs/files.md describes each.
namespace edgewise {

struct FormatInfo {
    std::string_view name;    ///< As the calls below take it.
    std::string_view ending;  ///< Of the files that it writes; empty if it only reads.
};

std::vector<FormatInfo> known_formats();

/// What a conversion approximated or dropped, one sentence each.
using Warnings = std::vector<std::string>;

struct Import {
    Dungeon dungeon{};
    std::string_view format{};
    Warnings warnings{};
};

/// Tells the format by the content, unless one is named.
[[nodiscard]] Result<Import> import_text(std::string_view text, std::string_view format = {});
[[nodiscard]] Result<Import> import_file(const std::filesystem::path& path,
                                         std::string_view format = {});

/// Chooses the format by the path's ending, unless one is named. A failure leaves any old file
/// whole.
[[nodiscard]] Result<Warnings> export_file(const Dungeon& dungeon,
                                           const std::filesystem::path& path,
                                           std::string_view format = {});

}  // namespace edgewise
