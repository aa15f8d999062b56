#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace edgewise::editor {

/// Runs one job at a time off the window's thread. A job that is given while another runs waits,
/// and replaces any that was waiting.
class BackgroundWorker : private QObject {
public:
    /// A job returns what to do with its result, which runs on the window's thread.
    using Job = std::function<std::function<void()>()>;

    BackgroundWorker() = default;
    ~BackgroundWorker() override { abandon(); }

    void start(Job job) {
        if (thread_.joinable()) {
            waiting_ = std::move(job);
            return;
        }
        thread_ = std::thread([this, job = std::move(job), round = round_] {
            const auto finish = [this, round, deliver = job()] {
                if (round != round_) return;
                thread_.join();
                if (waiting_) start(std::exchange(waiting_, {}));
                deliver();
            };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        });
    }

    /// Waits for the running job, and drops its result and any job that waits.
    void abandon() {
        if (thread_.joinable()) thread_.join();
        waiting_ = {};
        ++round_;
    }

private:
    std::thread thread_;
    Job waiting_;
    int round_ = 0;
};

}  // namespace edgewise::editor
