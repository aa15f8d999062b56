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

/// Puts named bytes on the disk. A failure leaves each old file whole.
[[nodiscard]] Result<Export> save_output(Output output);

/// Nothing is written until all of it is ready, and a failure leaves each old file whole.
[[nodiscard]] Result<Export> export_file(const Dungeon& dungeon, const std::filesystem::path& path,
                                         const ExportOptions& options = {});

}  // namespace edgewise
