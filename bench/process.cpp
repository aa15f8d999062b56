#include "process.hpp"

#include <fstream>
#include <random>

#include <fmt/core.h>
#include <sys/wait.h>

#include "harness.hpp"

namespace edgewise::bench {

Workshop::Workshop()
    : path_(std::filesystem::temp_directory_path() /
            fmt::format("edgewise-bench-{}", std::random_device()())) {
    std::filesystem::create_directory(path_);
}

Workshop::~Workshop() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Workshop::Run Workshop::run(const std::string& arguments) const {
    // A child of this process would start out with our own peak of memory; one of `time` does not.
    const std::string line =
        fmt::format("cd '{}' && /usr/bin/time --quiet -f %M -o peak '{}' {} >said 2>&1",
                    path_.string(), EDGEWISE_PROGRAM, arguments);
    const auto start = std::chrono::steady_clock::now();
    const int status = std::system(line.c_str());
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    double kibibytes = 0;
    require(static_cast<bool>(std::ifstream(path_ / "peak") >> kibibytes), line);
    return {WEXITSTATUS(status), elapsed.count(), kibibytes / 1024};
}

}  // namespace edgewise::bench
