#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace edgewise::fuzz {

/// Every map format by its name, and the other kinds of file that are read.
std::vector<std::string> reader_names();

/// Gives the bytes to one reader, and puts what it accepts to use. Returns whether it accepted
/// them, and throws if a promise was broken. `folder` holds a copy of tests/fuzz/beside, for the
/// files that name others.
bool feed(std::string_view reader, std::string_view bytes, const std::filesystem::path& folder);

}  // namespace edgewise::fuzz
