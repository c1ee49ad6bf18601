#pragma once

#include "core/job_control.hpp"
#include "scene/widget.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace heatmate::app {

using Action = std::function<void()>;

/// Names one open activity, for as long as the session lasts.
enum class ScreenId : std::uint32_t {};

/// Carries actions from any thread to the session's thread, which runs them in `deliver`.
class Mailbox {
public:
    /// `wake` is called, on the posting thread, whenever there is a new action to deliver.
    explicit Mailbox(Action wake) : wake_(std::move(wake)) {}

    /// With a `screen`, the action waits until the user sees that screen.
    void post(Action action, std::optional<ScreenId> screen = std::nullopt);
    void deliver();

    /// Gives the activity that is about to be made an id. The jobs made from now on are its own.
    ScreenId open_screen() { return newest_ = ScreenId{static_cast<std::uint32_t>(newest_) + 1}; }
    ScreenId newest_screen() const { return newest_; }
    /// Tells which activities are in front, and which others are still open.
    void set_screens(std::vector<ScreenId> visible, const std::vector<ScreenId>& open);

private:
    struct Letter {
        Action action;
        std::optional<ScreenId> screen;
    };

    Action wake_;
    std::mutex mutex_;
    std::deque<Letter> posted_;
    // Only the session's thread uses these.
    std::vector<Letter> held_;
    std::vector<ScreenId> visible_;
    ScreenId newest_{};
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

    /// A result usually waits for its screen to be in front, so that it may ask a question or open
    /// another screen. A bot's move does not wait.
    enum class Delivery : std::uint8_t { to_its_screen, at_once };

    /// A job that waits for its screen must be made together with that screen's activity.
    explicit Job(Mailbox& mailbox, Delivery delivery = Delivery::to_its_screen)
        : mailbox_(mailbox),
          screen_(delivery == Delivery::at_once ? std::nullopt
                                                : std::optional(mailbox.newest_screen())) {}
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
    std::optional<ScreenId> screen_;
    std::shared_ptr<Run> run_;
    std::jthread thread_;
};

} // namespace heatmate::app
