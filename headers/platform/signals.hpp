#pragma once

#include "platform/event_waiter.hpp"

#include <cstdint>
#include <optional>

namespace heatmate::platform {

/// The signals and console events that the program handles, grouped by meaning.
enum class Signal : std::uint8_t {
    terminate, ///< SIGTERM, SIGQUIT, or the closing of the terminal.
    interrupt, ///< Ctrl-C.
    suspend,   ///< Ctrl-Z.
    resume,    ///< The process goes on after it was stopped from outside.
    resize,
};

/// Installs signal handlers for its lifetime. They only record each signal and wake the
/// `EventWaiter`. Only one `SignalCatcher` may exist at a time.
class SignalCatcher {
public:
    explicit SignalCatcher(const EventWaiter& waiter);
    SignalCatcher(const SignalCatcher&) = delete;
    SignalCatcher& operator=(const SignalCatcher&) = delete;
    ~SignalCatcher();

private:
    static void install_handlers();
    static void remove_handlers();
};

/// Ignores SIGXFSZ, so that a write past the file size limit fails instead of killing the process.
void survive_file_size_limit();

/// Records a signal, and wakes the waiter of the `SignalCatcher`. A handler may call it.
void note_signal(Signal signal);
void forget_signal(Signal signal);

/// Returns the most urgent pending signal, if any, and clears it.
std::optional<Signal> take_signal();

/// Whether a long read on the signal-handling thread should be aborted, because Ctrl-C or a
/// termination signal is pending. A Ctrl-C is cleared; a termination signal stays pending.
bool take_interrupt();

/// Stops the process as Ctrl-Z would have, and returns when it is continued.
void suspend_process();

/// Whether Ctrl-C or a termination signal has arrived, for work that has no screen to restore. A
/// pending Ctrl-Z just suspends the process.
bool take_stop_signal();

} // namespace heatmate::platform
