#pragma once

#include <cstdio>
#include <memory>

#include "edgewise/store/file_source.hpp"

/// What differs between POSIX and Windows. A failure leaves its cause for last_error().
namespace edgewise::store {

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

File open(const std::filesystem::path& path, const char* mode);
/// For writing. Fails if the name is taken.
File open_new(const std::filesystem::path& path);
/// Waits until it is on the disk.
bool sync(std::FILE* file);

/// Holds a file until it is closed or the process dies. Null if another holds it, or unless it
/// `is_new` if that cannot be told. A new one is made, and its name must be free.
File lock(const std::filesystem::path& path, bool is_new);
void remove_and_unlock(const std::filesystem::path& path, File held);

std::error_code last_error();
tl::unexpected<Error> io_failure(const std::filesystem::path& path, std::string_view doing,
                                 std::error_code why);

}  // namespace edgewise::store
