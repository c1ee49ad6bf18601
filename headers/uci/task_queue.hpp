#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace heatmate::uci {

/// Runs tasks one after the other on a thread of its own, and all of them before it ends.
class TaskQueue {
public:
    using Task = std::function<void()>;

    TaskQueue() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

    void add(Task task);
    /// Waits until all tasks are done, but no longer than `patience`.
    void wait_until_idle(std::chrono::milliseconds patience);

private:
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    /// A task stays at the front while it runs.
    std::deque<Task> tasks_;
    std::jthread thread_;
};

} // namespace heatmate::uci
