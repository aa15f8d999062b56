#pragma once

#include <map>

#include "edgewise/store/file_source.hpp"
#include "script/datum.hpp"

namespace edgewise::script {

/// By name, with `/` between folders.
using Files = std::map<std::string, Bytes>;

/// The files that a call brings, in front of the host's own.
class GivenFiles : public FileSource {
public:
    explicit GivenFiles(Files given = {}, const FileSource* others = nullptr);

    Kind kind_of(const std::filesystem::path& name) const override;
    [[nodiscard]] Result<std::string> read(const std::filesystem::path& name) const override;
    std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override;

private:
    Files files_;
    const FileSource* others_;
};

}  // namespace edgewise::script
