#include "formats/resolver.hpp"

#include "edgewise/codecs/picture.hpp"

namespace edgewise::formats {

Resolver::Resolver(const FileSource& files, const std::filesystem::path& map)
    : files_(files, std::vector(map.empty() ? 0 : 1, map)),
      folder_((has_folder(map) ? map : map.parent_path()).lexically_normal()) {}

Result<std::string> Resolver::read(const std::filesystem::path& name) {
    Result<std::string> bytes = files_.read_plain(name);
    const std::filesystem::path within = name.lexically_normal().lexically_relative(folder_);
    const bool outside = within.empty() || *within.begin() == "..";
    if (outside && bytes && picture_kind(*bytes)) outside_pictures_.insert(name);
    return bytes;
}

void Resolver::report(Import& import) const {
    import.inputs = files_.names();
    std::string names;
    for (const std::filesystem::path& name : outside_pictures_) {
        names += (names.empty() ? "" : ", ") + detail::utf8_name(name);
    }
    if (!names.empty())
        import.warnings.push_back("pictures from outside the map's folder are now part of it: " +
                                  names);
}

}  // namespace edgewise::formats
