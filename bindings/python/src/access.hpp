#pragma once

#include <functional>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include <pybind11/pybind11.h>

/// Threads. No Python code runs while a lock is held, and no thread waits for a lock while it has
/// the GIL, so the two cannot deadlock.
namespace edgewise::python {

struct Gate {
    std::shared_mutex inside;
    std::mutex queue;  ///< A waiting writer holds it, so that readers cannot starve it.
};

/// What Python keeps in a capsule.
template <class T>
struct Shared {
    T value;
    Gate gate{};
};

/// The locks of one call. Its end lets go of them, and only then takes the GIL back.
class Access {
public:
    Access() = default;
    Access(const Access&) = delete;
    Access& operator=(const Access&) = delete;
    ~Access();

    void read(Gate& gate);
    void write(Gate& gate);
    void release_gil();
    /// Runs before the locks taken so far are let go.
    void at_end(std::function<void()> undo) { undo_.push_back(std::move(undo)); }

private:
    std::vector<std::function<void()>> undo_;
    PyThreadState* released_ = nullptr;
};

/// Waits for the calls that run without the GIL, and makes later ones keep it. An exit would
/// otherwise destroy what they use, and a fork would copy their locks.
void pause_threads();
void resume_threads();

}  // namespace edgewise::python
