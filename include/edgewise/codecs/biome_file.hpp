#pragma once

#include "edgewise/art/biome.hpp"
#include "edgewise/store/file_source.hpp"

/// Biomes as JSON files beside their sheets; docs/biomes.md gives the format.
namespace edgewise {

/// A built-in biome's name, empty for the default, or the path of a biome file or of a folder that
/// holds a biome.json. An error names the file and the field.
[[nodiscard]] Result<Biome> read_biome(const FileSource& files, std::string_view name_or_path);

/// What is legal but probably not meant, such as a theme that is never used for lack of art.
std::vector<std::string> biome_warnings(const Biome& biome);

/// biome.json, then a PNG for each sheet, all named as files of that folder.
[[nodiscard]] Result<std::vector<NamedBytes>> write_biome(const Biome& biome,
                                                          const std::filesystem::path& folder);

}  // namespace edgewise
