#include "store/system_file.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace edgewise::store {

#ifdef _WIN32
File open(const std::filesystem::path& path, const char* mode) {
    return File(_wfopen(path.c_str(), std::filesystem::path(mode).c_str()));
}
File open_new(const std::filesystem::path& path) {
    // The C library that MinGW links has no "x" mode.
    const int descriptor =
        _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return File(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}
bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
File lock(const std::filesystem::path& path, bool is_new) {
    const int flags = _O_RDWR | _O_NOINHERIT | (is_new ? _O_CREAT | _O_EXCL : 0);
    const int descriptor = _wsopen(path.c_str(), flags, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    return File(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}
void remove_and_unlock(const std::filesystem::path& path, File held) {
    held.reset();  // An open file cannot be removed, so neither can one that another now holds.
    _wremove(path.c_str());
}
#else
File open(const std::filesystem::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}
File open_new(const std::filesystem::path& path) {
    return open(path, "wbx");
}
bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
File lock(const std::filesystem::path& path, bool is_new) {
    const int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW | (is_new ? O_CREAT | O_EXCL : 0);
    const int descriptor = ::open(path.c_str(), flags, 0666);
    File file(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
    if (!file) return file;
    // Some file systems have no locks, which is no reason to refuse a save.
    const bool locked =
        flock(descriptor, LOCK_EX | LOCK_NB) == 0 || (is_new && errno != EWOULDBLOCK);
    // Its last holder may have removed it since it was opened.
    struct stat status{};
    if (locked && fstat(descriptor, &status) == 0 && status.st_nlink > 0) return file;
    file.reset();
    errno = EEXIST;
    return file;
}
void remove_and_unlock(const std::filesystem::path& path, File held) {
    unlink(path.c_str());
    held.reset();
}
#endif

std::error_code last_error() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> io_failure(const std::filesystem::path& path, std::string_view doing,
                                 std::error_code why) {
    return fail(
        InFile{path}({Error::Kind::io, fmt::format("cannot {}: {}", doing, why.message())}));
}

}  // namespace edgewise::store
