#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "edgewise/formats/export_options.hpp"
#include "edgewise/formats/import_options.hpp"
#include "edgewise/map/dungeon.hpp"

/// Every map format behind one pair of calls. docs/formats.md describes each.
namespace edgewise {

struct FormatInfo {
    std::string_view name;                  ///< As the options take it: "uvtt".
    std::string_view title;                 ///< For people: "Universal VTT".
    std::vector<std::string_view> endings;  ///< Of its files, in lower case; the usual one first.
    bool writable = false;
};

/// Where several share an ending, export_file takes the first that is writable.
std::vector<FormatInfo> known_formats();

/// What a conversion approximated or dropped, one sentence each.
using Warnings = std::vector<std::string>;

struct Import {
    Dungeon dungeon{};
    std::string_view format{};
    Warnings warnings{};
};

[[nodiscard]] Result<Import> import_file(const std::filesystem::path& path,
                                         const ImportOptions& options = {});
/// Files that the text refers to are looked for from the working folder.
[[nodiscard]] Result<Import> import_text(std::string_view text, const ImportOptions& options = {});

struct Export {
    std::vector<std::filesystem::path> files{};  ///< The one asked for, then any beside it.
    Warnings warnings{};
};

/// Nothing is written until all of it is ready, and a failure leaves each old file whole.
[[nodiscard]] Result<Export> export_file(const Dungeon& dungeon, const std::filesystem::path& path,
                                         const ExportOptions& options = {});

}  // namespace edgewise
