#pragma once

#include "edgewise/formats/convert.hpp"

namespace edgewise::formats {

/// The one way from a reader to the other files of its map: tile sets, pictures, further levels.
class Resolver {
public:
    explicit Resolver(const FileSource& files) : files_(files) {}

    [[nodiscard]] Result<std::string> read(const std::filesystem::path& name) {
        return files_.read_plain(name);
    }
    bool has_file(const std::filesystem::path& name) const {
        return files_.kind_of(name) == FileSource::Kind::file;
    }
    bool has_folder(const std::filesystem::path& name) const {
        return files_.kind_of(name) == FileSource::Kind::folder;
    }
    /// The paths of what lies directly in it, sorted. None if it is no folder.
    std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const {
        return files_.list(folder);
    }

private:
    const FileSource& files_;
};

/// The file that a name in another file stands for. The name is UTF-8, with either kind of slash.
inline std::filesystem::path beside(const std::filesystem::path& file, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return (file.parent_path() / std::u8string(name.begin(), name.end())).lexically_normal();
}

}  // namespace edgewise::formats
