#pragma once

#include "store/system_file.hpp"

namespace edgewise::store {

/// The temporary files of one writer in one folder, which go when it does.
///
/// A writer takes a number N by locking `.edgewise-N.lock`, and names its files
/// `.edgewise-N-K.tmp`. A lock dies with its process, so a lock file that nobody holds marks what
/// a killed writer left, and the next one clears that away.
class Scratch {
public:
    explicit Scratch(std::filesystem::path folder);
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    /// Why the folder cannot be written to, if so.
    std::error_code problem() const { return problem_; }
    /// A name that no file has.
    std::filesystem::path new_name();

private:
    std::filesystem::path lock_name(int number) const;
    void clear_if_abandoned(int number) const;

    std::filesystem::path folder_;
    File lock_;
    int number_ = 0;
    std::vector<std::filesystem::path> names_;
    std::error_code problem_;
};

}  // namespace edgewise::store
