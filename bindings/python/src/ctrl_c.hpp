#pragma once

#include <chrono>

#include <pybind11/pybind11.h>

/// Ctrl-C in a batch. The program's signal handler must not run while the batch holds a lock, since
/// it may use the level. So the batch only looks whether the key was pressed, and then unwinds.
namespace edgewise::python {

/// The handler runs once this has left the call: see module.cpp.
struct Interrupted {};

class CtrlC {
public:
    /// Throws Interrupted. Call it often, on the thread that Python called.
    void check() {
        if (Clock::now() < next_look_) return;
        const pybind11::gil_scoped_acquire held;
        if (PyOS_InterruptOccurred() != 0) throw Interrupted{};
        next_look_ = Clock::now() + patience;
    }

    /// For a loop whose turns may take less time than reading the clock.
    void check_now_and_then(std::int64_t turn) {
        if (turn % 256 == 0) check();
    }

private:
    using Clock = std::chrono::steady_clock;
    /// A look needs the GIL, which a busy thread may take 5 ms to give up.
    static constexpr std::chrono::milliseconds patience{30};

    Clock::time_point next_look_ = Clock::now() + patience;
};

}  // namespace edgewise::python
