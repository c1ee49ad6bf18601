#include "app/shared/job.hpp"

#include "core/text.hpp"
#include "platform/thread_priority.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace heatmate::app {

void Mailbox::post(Action action, std::optional<ScreenId> screen) {
    {
        const std::scoped_lock lock(mutex_);
        posted_.push_back({std::move(action), screen});
    }
    wake_();
}

void Mailbox::deliver() {
    // What these actions cause to be posted waits for the next call, so that input comes first.
    std::deque<Letter> due;
    {
        const std::scoped_lock lock(mutex_);
        due.swap(posted_);
    }
    for (Letter& letter : due)
        if (letter.screen && std::ranges::count(visible_, *letter.screen) == 0)
            held_.push_back(std::move(letter));
        else
            letter.action();
}

void Mailbox::set_screens(std::vector<ScreenId> visible, const std::vector<ScreenId>& open) {
    if (std::exchange(visible_, std::move(visible)) == visible_)
        return;
    for (Letter& letter : std::exchange(held_, {}))
        if (std::ranges::count(open, *letter.screen) > 0)
            post(std::move(letter.action), letter.screen);
}

/// The state of one piece of work. Its thread reads `is_cancelled` and nothing else.
struct Job::Run {
    JobTitle title;
    std::atomic<bool> is_cancelled = false;
    std::int64_t done = 0;
    std::optional<int> percent{};
};

void Job::start(JobTitle title, Work work) {
    cancel();
    run_ = std::make_shared<Run>();
    run_->title = std::move(title);
    thread_ = std::jthread([this, run = run_, work = std::move(work),
                            earlier = std::move(thread_)](const std::stop_token& stop) mutable {
        earlier = {};
        if (run->is_cancelled)
            return;
        // Drawing comes first, and so does a bot, whose clock is running.
        if (screen_)
            platform::lower_thread_priority();
        const auto unless_cancelled = [&](Action action) {
            return [run, action = std::move(action)] {
                if (!run->is_cancelled)
                    action();
            };
        };
        const Post post = [&](Action action) {
            mailbox_.post(unless_cancelled(std::move(action)));
        };
        const auto on_progress = [&](std::int64_t done, std::optional<int> percent) {
            post([run, done, percent] {
                run->done = done;
                run->percent = percent;
            });
        };
        Action result;
        try {
            result = work({stop, on_progress}, post);
        } catch (...) {
            // It is thrown again where the terminal can be restored and the error reported.
            result = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        mailbox_.post(unless_cancelled([this, result = std::move(result)] {
                          run_.reset();
                          result();
                      }),
                      screen_);
    });
}

void Job::cancel() {
    if (const std::shared_ptr<Run> run = std::exchange(run_, nullptr))
        run->is_cancelled = true;
    thread_.request_stop();
}

ProgressBar Job::progress() const {
    if (!run_)
        return {};
    const auto& [doing, unit] = run_->title;
    return {doing + (unit.empty() || run_->done == 0 ? "" : ": " + counted(run_->done, unit)),
            run_->percent};
}

std::string Job::status() const {
    const auto [label, percent] = progress();
    return label + (percent ? ", " + std::to_string(*percent) + "%" : "");
}

} // namespace heatmate::app
