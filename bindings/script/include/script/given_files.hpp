#pragma once

#include <map>

#include "edgewise/store/file_source.hpp"
#include "script/datum.hpp"

namespace edgewise::script {

/// By name, with `/` between folders.
using Files = std::map<std::string, Bytes>;

/// The files that a call brings, in front of the host's own. A file picker drops folders, so if
/// no name has one, each file also stands for its namesake in any folder.
class GivenFiles : public FileSource {
public:
    explicit GivenFiles(Files given = {}, const FileSource* others = nullptr);

    Kind kind_of(const std::filesystem::path& name) const override;
    [[nodiscard]] Result<std::string> read(const std::filesystem::path& name) const override;
    std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override;

private:
    const Bytes* find(const std::filesystem::path& name) const;

    Files files_;
    bool has_folders_ = false;
    const FileSource* others_;
};

}  // namespace edgewise::script
