#include "store/scratch.hpp"

#include <cerrno>

#include <fmt/core.h>

#include "edgewise/store/files.hpp"

namespace edgewise::store {

Scratch::Scratch(std::filesystem::path folder) : folder_(std::move(folder)) {
    // Listing the folder would make each save of a large batch slower than the last. Writers take
    // the lowest free number, so this many free ones in a row end the search.
    constexpr int enough_free = 16;
    for (int number = 0, unused = 0; !problem_ && (!lock_ || unused < enough_free); ++number) {
        std::error_code ignored;
        const bool taken = std::filesystem::exists(lock_name(number), ignored);
        unused = taken ? 0 : unused + 1;
        if (taken) clear_if_abandoned(number);
        if (lock_) continue;
        number_ = number;
        lock_ = lock(lock_name(number), true);
        if (!lock_ && errno != EEXIST) problem_ = last_error();
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    for (const std::filesystem::path& name : names_) std::filesystem::remove(name, ignored);
    if (lock_) remove_and_unlock(lock_name(number_), std::move(lock_));
}

std::filesystem::path Scratch::new_name() {
    names_.push_back(folder_ / fmt::format(".edgewise-{}-{}.tmp", number_, names_.size()));
    std::error_code ignored;
    std::filesystem::remove(names_.back(), ignored);  // Someone may have deleted only the lock.
    return names_.back();
}

std::filesystem::path Scratch::lock_name(int number) const {
    return folder_ / fmt::format(".edgewise-{}.lock", number);
}

void Scratch::clear_if_abandoned(int number) const {
    File held = lock(lock_name(number), false);
    if (!held) return;
    const std::filesystem::path start = folder_ / fmt::format(".edgewise-{}-", number);
    for (const std::filesystem::path& name : disk().list(folder_)) {
        std::error_code ignored;
        if (name.native().starts_with(start.native()) && name.extension() == ".tmp")
            std::filesystem::remove(name, ignored);
    }
    remove_and_unlock(lock_name(number), std::move(held));
}

}  // namespace edgewise::store
