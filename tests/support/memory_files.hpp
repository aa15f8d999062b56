#pragma once

#include <map>

#include "edgewise/store/file_source.hpp"

namespace edgewise {

/// Files with no disk under them. Its folders are those that their names imply.
class MemoryFiles : public FileSource {
public:
    explicit MemoryFiles(std::vector<NamedBytes> files = {}) {
        for (NamedBytes& file : files) files_[file.name.lexically_normal()] = std::move(file.bytes);
    }

    Kind kind_of(const std::filesystem::path& name) const override {
        if (files_.contains(name.lexically_normal())) return Kind::file;
        return name.empty() || list(name).empty() ? Kind::absent : Kind::folder;
    }

    Result<std::string> read(const std::filesystem::path& name) const override {
        const auto found = files_.find(name.lexically_normal());
        if (found != files_.end()) return found->second;
        return fail(
            InFile{name}({Error::Kind::io, "cannot read: it is not among the files given"}));
    }

    std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override {
        std::vector<std::filesystem::path> paths;
        for (const auto& [name, bytes] : files_) {
            const std::filesystem::path within = name.lexically_relative(folder.lexically_normal());
            if (within.empty() || within == "." || *within.begin() == "..") continue;
            const std::filesystem::path entry = folder / *within.begin();
            if (paths.empty() || paths.back() != entry) paths.push_back(entry);
        }
        return paths;
    }

private:
    std::map<std::filesystem::path, std::string> files_;
};

}  // namespace edgewise
