#pragma once

#include "edgewise/output/request.hpp"

/// Files through Godot, so that res:// and user:// work, in an exported game too.
namespace edgewise::godot {

const FileSource& godot_files();
const Host& godot_host();

/// The start of a file, or nothing if it cannot be read.
std::string read_start(std::string_view path, int bytes);

/// Writes beside the file and then swaps it in, so that a failure leaves the old one whole.
[[nodiscard]] Status write_file(const std::string& path, std::string_view bytes);

}  // namespace edgewise::godot
