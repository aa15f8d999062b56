#include "edgewise/store/files.hpp"

#include <algorithm>
#include <array>

#include "edgewise/grid/limits.hpp"
#include "store/system_file.hpp"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

class Disk : public FileSource {
    Kind kind_of(const fs::path& name) const override {
        std::error_code ignored;
        const fs::file_status status = fs::status(name, ignored);
        if (!fs::exists(status)) return Kind::absent;
        if (fs::is_directory(status)) return Kind::folder;
        return fs::is_regular_file(status) ? Kind::file : Kind::device;
    }

    Result<std::string> read(const fs::path& name) const override { return read_file(name); }

    std::vector<fs::path> list(const fs::path& folder) const override {
        std::vector<fs::path> paths;
        std::error_code problem;
        for (fs::directory_iterator at(folder.empty() ? "." : folder, problem);
             !problem && at != end(at); at.increment(problem)) {
            paths.push_back(folder / at->path().filename());
        }
        std::ranges::sort(paths);
        return paths;
    }
};

}  // namespace

const FileSource& disk() {
    static const Disk files;
    return files;
}

Result<std::string> read_file(const fs::path& path) {
    const store::File file = store::open(path, "rb");
    if (!file) return store::io_failure(path, "read", store::last_error());
    std::error_code sizeless;  // A pipe has no size until it has been read.
    const std::uintmax_t declared = fs::file_size(path, sizeless);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (true) {
        const auto size = std::max<std::uintmax_t>(sizeless ? 0 : declared, bytes.size());
        const Status ok = limits::check_file_bytes(static_cast<std::int64_t>(size));
        if (!ok) return fail(InFile{path}(ok.error()));
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0)
            return store::io_failure(path, "read", store::last_error());
        if (count == 0) return bytes;
        bytes.append(block.data(), count);
    }
}

}  // namespace edgewise
