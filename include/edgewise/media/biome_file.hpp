#pragma once

#include "edgewise/codecs/biome_file.hpp"
#include "edgewise/formats/formats.hpp"

namespace edgewise {

/// read_biome() from the disk.
[[nodiscard]] Result<Biome> load_biome(std::string_view name_or_path);

/// Writes biome.json and a PNG for each sheet, making the folder if need be. Returns the files,
/// biome.json first. Unless told to `replace`, it writes nothing if one of them exists.
[[nodiscard]] Result<std::vector<std::filesystem::path>> save_biome(
    const Biome& biome, const std::filesystem::path& folder, bool replace = false);

/// The same, with the warnings of save_output(). `inputs` are the files that the biome came from.
[[nodiscard]] Result<Export> export_biome(const Biome& biome, const std::filesystem::path& folder,
                                          bool replace = false,
                                          const std::vector<std::filesystem::path>& inputs = {});

}  // namespace edgewise
