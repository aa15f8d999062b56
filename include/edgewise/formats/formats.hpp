#pragma once

#include "edgewise/formats/convert.hpp"

/// The calls of convert.hpp, for files on the disk.
namespace edgewise {

[[nodiscard]] Result<Import> import_file(const std::filesystem::path& path,
                                         const ImportOptions& options = {});
/// Files that the text refers to are looked for from the working folder.
[[nodiscard]] Result<Import> import_text(std::string_view text, const ImportOptions& options = {});

struct Export {
    std::vector<std::filesystem::path> files{};  ///< The one asked for, then any beside it.
    Warnings warnings{};
};

/// Replaces all of the files on the disk, or none. Where that would lose one of the inputs, or a
/// companion that may be the user's own work, the old bytes go to NAME.bak, and a warning says so.
[[nodiscard]] Result<Export> save_output(const Output& output);

/// export_bytes(), then save_output().
[[nodiscard]] Result<Export> export_file(const Dungeon& dungeon, const std::filesystem::path& path,
                                         const ExportOptions& options = {});

}  // namespace edgewise
