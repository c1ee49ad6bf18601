#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace heatmate::uci {

/// Runs tasks in order on a worker thread. All queued tasks are finished before the queue is
/// destroyed.
class TaskQueue {
public:
    using Task = std::function<void()>;

    TaskQueue() : thread_([this] { serve(); }) {}
    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;
    ~TaskQueue();

    void add(Task task);
    /// Waits until all queued tasks are done, or until `timeout` has passed.
    void wait_until_idle(std::chrono::milliseconds timeout);

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    bool is_closing_ = false;
    /// The pending tasks. A task stays at the front of the queue while it runs.
    std::deque<Task> tasks_;
    std::jthread thread_;
};

} // namespace heatmate::uci
