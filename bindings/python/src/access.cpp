#include "access.hpp"

#include <chrono>
#include <thread>

namespace edgewise::python {
namespace {

// The GIL guards both.
int calls_without_gil = 0;
int pauses = 0;

}  // namespace

Access::~Access() {
    for (; !undo_.empty(); undo_.pop_back()) undo_.back()();
    if (released_ == nullptr) return;
    PyEval_RestoreThread(released_);
    --calls_without_gil;
}

void Access::release_gil() {
    if (released_ != nullptr || pauses > 0) return;
    ++calls_without_gil;
    released_ = PyEval_SaveThread();
}

void Access::read(Gate& gate) {
    undo_.reserve(undo_.size() + 1);
    std::unique_lock turn(gate.queue, std::try_to_lock);
    if (!turn || !gate.inside.try_lock_shared()) {
        release_gil();
        if (!turn) turn.lock();
        gate.inside.lock_shared();
    }
    at_end([&gate] { gate.inside.unlock_shared(); });
}

void Access::write(Gate& gate) {
    undo_.reserve(undo_.size() + 1);
    if (!gate.inside.try_lock()) {
        release_gil();
        const std::scoped_lock turn(gate.queue);
        gate.inside.lock();
    }
    at_end([&gate] { gate.inside.unlock(); });
}

void pause_threads() {
    ++pauses;
    while (calls_without_gil > 0) {
        const pybind11::gil_scoped_release released;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void resume_threads() {
    --pauses;
}

}  // namespace edgewise::python
