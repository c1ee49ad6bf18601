#pragma once

#include "app/shared/dialog.hpp"

#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace heatmate::app {

/// Runs one job at a time on a thread of its own. A job never touches the session: it posts
/// actions, which the session's thread carries out in `deliver`.
class Worker {
public:
    using Post = std::function<void(Action)>;
    /// A job may post on the way, and returns its last action.
    using Job = std::function<Action(std::stop_token, const Post&)>;

    /// `wake` is called, from the job's thread, whenever there is something to deliver.
    explicit Worker(Action wake) : wake_(std::move(wake)) {}

    /// Cancels the job in hand and starts this one.
    void start(Job job);
    /// Asks the job to finish with what it has.
    void hurry() { thread_.request_stop(); }
    /// Stops the job, and drops whatever it posted.
    void cancel();
    /// Whether a job was started whose last action is still to come.
    bool is_busy() const { return is_busy_; }
    void deliver();

private:
    void post(Action action);

    Action wake_;
    std::mutex mutex_;
    std::deque<Action> mail_;
    bool is_busy_ = false;
    std::jthread thread_;
};

} // namespace heatmate::app
