#pragma once

#include "edgewise/formats/convert.hpp"
#include "edgewise/store/detail/file_log.hpp"

namespace edgewise::formats {

/// The one way from a reader to the other files of its map: tile sets, pictures, further levels.
class Resolver {
public:
    /// `map` is the file or folder being imported. It is empty for text from memory.
    Resolver(const FileSource& files, const std::filesystem::path& map);

    [[nodiscard]] Result<std::string> read(const std::filesystem::path& name);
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

    /// For a map that is part of a package, whose pictures are all its own.
    void widen_to(const std::filesystem::path& folder) { folder_ = folder.lexically_normal(); }

    /// Lists what was read, and warns of pictures from outside the map's folder: a map from a
    /// stranger could name any picture on the computer, and an export would pass it on.
    void report(Import& import) const;

private:
    detail::FileLog files_;
    std::filesystem::path folder_;
    std::set<std::filesystem::path> outside_pictures_;
};

/// The file that a name in another file stands for. The name is UTF-8, with either kind of slash.
inline std::filesystem::path beside(const std::filesystem::path& file, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return (file.parent_path() / std::u8string(name.begin(), name.end())).lexically_normal();
}

}  // namespace edgewise::formats
