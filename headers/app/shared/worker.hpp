#pragma once

#include "app/shared/dialog.hpp"

#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace heatmate::app {

/// Runs one job at a time on a background thread. A job never touches the session directly: it
/// posts actions, which the session's thread runs in `deliver`.
class BackgroundWorker {
public:
    using Post = std::function<void(Action)>;
    /// A background job. It may post actions while it runs, and returns the action to run when it
    /// is done.
    using Job = std::function<Action(std::stop_token, const Post&)>;

    /// `wake` is called, from the job's thread, whenever the job has posted an action for `deliver`
    /// to run.
    explicit BackgroundWorker(Action wake) : wake_(std::move(wake)) {}

    /// Cancels the running job, if any, and starts this one.
    void start(Job job);
    /// Asks the running job to stop early and return what it has so far.
    void hurry() { thread_.request_stop(); }
    /// Stops the running job, and discards the actions that it posted.
    void cancel();
    /// Whether a job has been started and its final action has not yet been run.
    bool is_busy() const { return is_busy_; }
    /// Runs the actions that the job has posted, on the caller's thread.
    void deliver();

private:
    void post(Action action);

    Action wake_;
    std::mutex mutex_;
    std::deque<Action> posted_;
    bool is_busy_ = false;
    std::jthread thread_;
};

} // namespace heatmate::app
