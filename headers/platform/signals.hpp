#pragma once

#include "platform/event_waiter.hpp"

#include <cstdint>
#include <optional>

namespace heatmate::platform {

enum class Signal : std::uint8_t {
    terminate, ///< SIGTERM, SIGQUIT or a hang-up.
    interrupt, ///< Ctrl-C.
    suspend,   ///< Ctrl-Z.
    resume,    ///< The process goes on after it was stopped from outside.
    resize,
};

/// While it lives, signals do not act: they are noted, and wake the waiter. One at a time.
class SignalCatcher {
public:
    explicit SignalCatcher(const EventWaiter& waiter);
    SignalCatcher(const SignalCatcher&) = delete;
    SignalCatcher& operator=(const SignalCatcher&) = delete;
    ~SignalCatcher();
};

/// From now on a write past the limit on a file's size fails, and does not kill the process.
void survive_file_size_limit();

/// The most urgent signal that was noted and not yet taken.
std::optional<Signal> take_signal();

/// For a long read on the thread that takes the signals: whether to give up. That uses up a
/// Ctrl-C, and leaves a signal to end where it is.
bool take_interrupt();

/// Stops the process as Ctrl-Z would have, and returns when it is continued.
void suspend_process();

/// For work that has no screen to tend: whether it was told to stop. Ctrl-Z just suspends it.
bool take_stop_signal();

} // namespace heatmate::platform
