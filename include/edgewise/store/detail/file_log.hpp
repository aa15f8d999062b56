#pragma once

#include <set>

#include "edgewise/store/file_source.hpp"

namespace edgewise::detail {

/// Passes on the files of another source, and notes which were read. For one thread.
class FileLog : public FileSource {
public:
    explicit FileLog(const FileSource& files,
                     const std::vector<std::filesystem::path>& already = {})
        : files_(files), read_(already.begin(), already.end()) {}

    Kind kind_of(const std::filesystem::path& name) const override { return files_.kind_of(name); }
    Result<std::string> read(const std::filesystem::path& name) const override {
        Result<std::string> bytes = files_.read(name);
        if (bytes) read_.insert(name);
        return bytes;
    }
    std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override {
        return files_.list(folder);
    }

    std::vector<std::filesystem::path> names() const { return {read_.begin(), read_.end()}; }

private:
    const FileSource& files_;
    mutable std::set<std::filesystem::path> read_;
};

}  // namespace edgewise::detail
