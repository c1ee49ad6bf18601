#pragma once

#include "platform/console.hpp"
#include "platform/signals.hpp"
#include "storage/settings.hpp"

#include <atomic>
#include <stop_token>
#include <string>
#include <thread>

namespace heatmate::cli {

/// While this guard lives, Ctrl-C and other termination signals request a stop instead of killing
/// the program, so that a long job can deliver its partial results.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    std::stop_source source() const { return source_; }
    std::stop_token token() const { return source_.get_token(); }
    bool has_happened() const { return has_happened_; }

private:
    platform::EventWaiter waiter_;
    platform::SignalCatcher catcher_{waiter_};
    std::stop_source source_;
    std::atomic<bool> has_happened_ = false;
    std::jthread watcher_;
};

/// A progress line on standard error, redrawn in place and erased at the end. It is shown only on a
/// terminal, and not in the speech style, where a screen reader would read out each change.
class ProgressLine {
public:
    ProgressLine(platform::Console& console, DisplayStyle style)
        : console_(console),
          is_wanted_(console.environment.errors_are_terminal && style != DisplayStyle::speech) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(const std::string& text);
    void clear() { show(""); }

private:
    platform::Console& console_;
    bool is_wanted_;
    std::string shown_;
};

} // namespace heatmate::cli
