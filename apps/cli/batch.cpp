#include "batch.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include <fmt/core.h>

namespace edgewise::cli {
namespace {

/// Redrawn only when it grows, so that it stays short in a log.
void show_progress(std::int64_t done, std::int64_t count) {
    constexpr int width = 40;
    const std::int64_t filled = done * width / count;
    if (done > 0 && filled == (done - 1) * width / count) return;
    fmt::print(stderr, "\r[{:<{}}] {}/{}", std::string(filled, '#'), width, done, count);
}

}  // namespace

void run_batch(int count, const std::function<void(int)>& job) {
    std::mutex mutex;
    int started = 0;
    int done = 0;
    std::map<int, std::exception_ptr> failures;
    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (started < count && failures.empty()) {
            const int index = started++;
            lock.unlock();
            try {
                job(index);
                lock.lock();
                show_progress(++done, count);
            } catch (...) {
                if (!lock.owns_lock()) lock.lock();
                failures.emplace(index, std::current_exception());
            }
        }
    };

    show_progress(0, count);
    std::vector<std::thread> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::thread& worker : workers) worker = std::thread(work);
    for (std::thread& worker : workers) worker.join();
    fmt::print(stderr, "\n");
    if (!failures.empty()) std::rethrow_exception(failures.begin()->second);
}

}  // namespace edgewise::cli
