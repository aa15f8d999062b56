#pragma once

#include <optional>
#include <span>

#include "edgewise/store/files.hpp"

namespace edgewise::detail {

struct FileToWrite {
    std::filesystem::path name{};
    std::string_view bytes{};
    /// The file whose permissions it takes, in place of the one that it replaces.
    std::filesystem::path permissions_of{};
    std::optional<std::filesystem::file_time_type> modified{};  ///< By default now.
};

/// A pipe, a device, or a file that the shell has opened for us: written to, never replaced.
bool is_stream(const std::filesystem::path& name);

/// Replaces all of them, in order, or changes none. If the process is killed, each is still whole.
/// Only a single file may be a stream.
[[nodiscard]] Status write_files(std::span<const FileToWrite> files);

}  // namespace edgewise::detail
