#include "app/shared/worker.hpp"

#include <cstddef>

namespace heatmate::app {

void BackgroundWorker::start(Job job) {
    cancel();
    is_busy_ = true;
    thread_ = std::jthread([this, job = std::move(job)](const std::stop_token& stop) {
        Action last;
        try {
            last = job(stop, [this](Action action) { post(std::move(action)); });
        } catch (...) {
            // Thrown again where the terminal can be given back and the error reported.
            last = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        post([this, last = std::move(last)] {
            is_busy_ = false;
            last();
        });
    });
}

void BackgroundWorker::cancel() {
    thread_ = {};
    posted_.clear();
    is_busy_ = false;
}

void BackgroundWorker::deliver() {
    std::unique_lock lock(mutex_);
    // An action may start the next job, whose actions wait for the next call: input comes first.
    for (std::size_t count = posted_.size(); count > 0 && !posted_.empty(); --count) {
        const Action action = std::move(posted_.front());
        posted_.pop_front();
        lock.unlock();
        action();
        lock.lock();
    }
}

void BackgroundWorker::post(Action action) {
    {
        const std::scoped_lock lock(mutex_);
        posted_.push_back(std::move(action));
    }
    wake_();
}

} // namespace heatmate::app
