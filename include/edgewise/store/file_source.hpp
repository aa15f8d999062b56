#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "edgewise/grid/error.hpp"

/// Files as names and bytes, for code that must also run where there is no disk.
namespace edgewise {

struct NamedBytes {
    std::filesystem::path name{};
    std::string bytes{};
};

/// Where readers get their files: disk() of files.hpp, or a game's archive or a page's uploads.
class FileSource {
public:
    enum class Kind : std::uint8_t { absent, file, folder, device };

    virtual ~FileSource() = default;

    virtual Kind kind_of(const std::filesystem::path& name) const = 0;
    [[nodiscard]] virtual Result<std::string> read(const std::filesystem::path& name) const = 0;
    /// The paths of the files and folders that lie directly in a folder, sorted.
    virtual std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const = 0;

    /// read() for a path that came out of another file, which must not make us wait on a pipe or
    /// a device.
    [[nodiscard]] Result<std::string> read_plain(const std::filesystem::path& name) const;
};

namespace detail {
/// For a message. path::string() throws on Windows for letters outside the code page.
std::string utf8_name(const std::filesystem::path& name);
}  // namespace detail

/// For Result::map_error: names the file, unless the error names one already.
struct InFile {
    std::filesystem::path path;

    Error operator()(Error error) const;
};

}  // namespace edgewise
