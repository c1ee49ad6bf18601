#pragma once

#include "core/job_control.hpp"
#include "scene/widget.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace heatmate::app {

using Action = std::function<void()>;

/// Carries actions from any thread to the session's thread, which runs them in `deliver`.
class Mailbox {
public:
    /// `wake` is called, on the posting thread, whenever there is a new action to deliver.
    explicit Mailbox(Action wake) : wake_(std::move(wake)) {}

    void post(Action action);
    void deliver();

private:
    Action wake_;
    std::mutex mutex_;
    std::deque<Action> posted_;
};

/// What the user is told about a job while it runs.
struct JobTitle {
    /// What the job does, such as "Importing".
    std::string doing{};
    /// The things that its progress counts, such as "game". Without it, no count is shown.
    std::string unit{};
};

/// Work on a background thread: a search, a review, an import. The work never touches the session.
/// It posts actions for the session's thread instead, and returns the last one as its result.
class Job {
public:
    using Post = std::function<void(Action)>;
    using Work = std::function<Action(const JobControl&, const Post&)>;

    explicit Job(Mailbox& mailbox) : mailbox_(mailbox) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    /// Cancels the work, and waits for its thread to end.
    ~Job() { cancel(); }

    /// Cancels any earlier work, and starts this. It does not wait: the new thread does that, so
    /// two pieces of work of one `Job` never run at the same time.
    void start(JobTitle title, Work work);
    /// Asks the work to stop early and return what it has so far.
    void hurry() { thread_.request_stop(); }
    /// Stops the work, and drops all that it has posted or will post.
    void cancel();

    /// Whether work has been started whose result has not yet been delivered.
    bool is_busy() const { return run_ != nullptr; }
    /// How far the work is, as a widget and as a prompt such as "Reviewing: 40%".
    ProgressBar progress() const;
    std::string status() const;

private:
    struct Run;

    Mailbox& mailbox_;
    std::shared_ptr<Run> run_;
    std::jthread thread_;
};

} // namespace heatmate::app
