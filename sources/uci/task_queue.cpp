#include "uci/task_queue.hpp"

#include <utility>

namespace heatmate::uci {

TaskQueue::~TaskQueue() {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    changed_.notify_all();
}

void TaskQueue::add(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    changed_.notify_all();
}

void TaskQueue::wait_until_idle(std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [this] { return tasks_.empty(); });
}

void TaskQueue::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return !tasks_.empty() || is_closing_; });
        if (tasks_.empty())
            return;
        const Task task = std::move(tasks_.front());
        lock.unlock();
        task();
        lock.lock();
        tasks_.pop_front();
        changed_.notify_all();
    }
}

} // namespace heatmate::uci
