#include "edgewise/store/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <fmt/core.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

#include "edgewise/grid/limits.hpp"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

#ifdef _WIN32
File open(const fs::path& path, const char* mode) {
    return File(_wfopen(path.c_str(), fs::path(mode).c_str()));
}
File open_new(const fs::path& path) {
    // The C library that MinGW links has no "x" mode.
    const int descriptor =
        _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return File(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}
bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
File open(const fs::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}
File open_new(const fs::path& path) {
    return open(path, "wbx");
}
bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

std::error_code last_error() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> io_failure(const fs::path& path, std::string_view doing,
                                 std::error_code why) {
    return fail(
        InFile{path}({Error::Kind::io, fmt::format("cannot {}: {}", doing, why.message())}));
}

bool put(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
           std::fflush(file) == 0;
}

std::error_code replace(const fs::path& target, fs::file_status old, std::string_view bytes) {
    // Renaming asks only the folder, and would replace a file that is read-only.
    if (fs::exists(old) && !open(target, "ab")) return last_error();
    fs::path temporary;
    File file;
    // Another writer, or one that was killed, may hold a name, which is never taken over.
    for (int attempt = 0; !file; ++attempt) {
        temporary = target.parent_path() / fmt::format(".edgewise-{}.tmp", attempt);
        file = open_new(temporary);
        if (!file && errno != EEXIST) return last_error();
    }
    std::error_code problem;
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), problem);
    // Some file systems have no permissions to keep, which is no reason to lose the save.
    problem = put(file.get(), bytes) && sync(file.get()) ? std::error_code{} : last_error();
    file.reset();
    if (!problem) fs::rename(temporary, target, problem);
    if (std::error_code ignored; problem) fs::remove(temporary, ignored);
    return problem;
}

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
    const File file = open(path, "rb");
    if (!file) return io_failure(path, "read", last_error());
    std::error_code sizeless;  // A pipe has no size until it has been read.
    const std::uintmax_t declared = fs::file_size(path, sizeless);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (true) {
        const auto size = std::max<std::uintmax_t>(sizeless ? 0 : declared, bytes.size());
        const Status ok = limits::check_file_bytes(static_cast<std::int64_t>(size));
        if (!ok) return fail(InFile{path}(ok.error()));
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) return io_failure(path, "read", last_error());
        if (count == 0) return bytes;
        bytes.append(block.data(), count);
    }
}

Status write_file(const fs::path& path, std::string_view bytes) {
    std::error_code problem;
    const fs::file_status old = fs::status(path, problem);
    // A pipe, a device, or a file that the shell has opened for us, is written to, never replaced.
    const bool is_open =
        path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd";
    if (is_open || (fs::exists(old) && !fs::is_regular_file(old))) {
        const File file = open(path, "ab");
        problem = file && put(file.get(), bytes) ? std::error_code{} : last_error();
    } else if (const fs::path target = fs::weakly_canonical(path, problem); !problem) {
        problem = replace(target, old, bytes);
    }
    return problem ? io_failure(path, "write", problem) : Status{};
}

}  // namespace edgewise
