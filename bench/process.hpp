#pragma once

#include <filesystem>
#include <string>

namespace edgewise::bench {

/// An empty folder in which to run whole programs. It is removed afterwards.
class Workshop {
public:
    struct Run {
        int status = 0;
        double seconds = 0;
        double mebibytes = 0;  ///< The most that was resident.
    };

    Workshop();
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    const std::filesystem::path& path() const { return path_; }
    /// Runs `edgewise`, and leaves what it says in the file "said".
    Run run(const std::string& arguments) const;

private:
    std::filesystem::path path_;
};

}  // namespace edgewise::bench
