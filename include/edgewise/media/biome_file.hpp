#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "edgewise/art/biome.hpp"

/// Biomes as JSON files beside their sheets; docs/biomes.md gives the format.
namespace edgewise {

/// A built-in biome's name, empty for the default, or the path of a biome file or of a folder that
/// holds a biome.json. An error names the file and the field.
[[nodiscard]] Result<Biome> load_biome(std::string_view name_or_path);

/// What is legal but probably not meant, such as a theme that is never used for lack of art.
std::vector<std::string> biome_warnings(const Biome& biome);

/// Writes biome.json and a PNG for each sheet, making the folder if need be. Returns the files,
/// biome.json first. Unless told to `replace`, it writes nothing if one of them exists.
[[nodiscard]] Result<std::vector<std::filesystem::path>> save_biome(
    const Biome& biome, const std::filesystem::path& folder, bool replace = false);

}  // namespace edgewise
