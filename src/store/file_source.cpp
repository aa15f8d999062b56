#include "edgewise/store/file_source.hpp"

namespace edgewise {

namespace fs = std::filesystem;

Error InFile::operator()(Error error) const {
    const std::u8string name = path.u8string();
    if (error.file.empty()) error.file.assign(name.begin(), name.end());
    return error;
}

Result<std::string> FileSource::read_plain(const fs::path& name) const {
    if (kind_of(name) != Kind::device) return read(name);
    return fail(InFile{name}({Error::Kind::io, "cannot read: it is not a plain file"}));
}

MemoryFiles::MemoryFiles(std::vector<NamedBytes> files) {
    for (NamedBytes& file : files) files_[file.name.lexically_normal()] = std::move(file.bytes);
}

FileSource::Kind MemoryFiles::kind_of(const fs::path& name) const {
    if (files_.contains(name.lexically_normal())) return Kind::file;
    return name.empty() || list(name).empty() ? Kind::absent : Kind::folder;
}

Result<std::string> MemoryFiles::read(const fs::path& name) const {
    const auto found = files_.find(name.lexically_normal());
    if (found != files_.end()) return found->second;
    return fail(InFile{name}({Error::Kind::io, "cannot read: it is not among the files given"}));
}

std::vector<fs::path> MemoryFiles::list(const fs::path& folder) const {
    std::vector<fs::path> paths;
    for (const auto& [name, bytes] : files_) {
        const fs::path within = name.lexically_relative(folder.lexically_normal());
        if (within.empty() || within == "." || *within.begin() == "..") continue;
        const fs::path entry = folder / *within.begin();
        if (paths.empty() || paths.back() != entry) paths.push_back(entry);
    }
    return paths;
}

}  // namespace edgewise
