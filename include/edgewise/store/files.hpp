#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "edgewise/store/file_source.hpp"

namespace edgewise {

/// All the bytes of a file, up to limits::file_bytes.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path);

/// Writes a temporary file beside `path`, flushes it to the disk and renames it, so that `path`
/// is at all times either the old file or the new one. Permissions and symbolic links are kept.
[[nodiscard]] Status write_file(const std::filesystem::path& path, std::string_view bytes);

/// The files of this computer.
const FileSource& disk();

}  // namespace edgewise
