#pragma once

#include "edgewise/store/files.hpp"

namespace edgewise::detail {

/// read_file() for a path that came out of another file, which must not make us wait on a pipe or
/// a device.
[[nodiscard]] Result<std::string> read_named_file(const std::filesystem::path& path);

}  // namespace edgewise::detail
