#pragma once

#include "platform/file_descriptor.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace heatmate::platform {

/// The longest time to wait; empty means no limit.
using Timeout = std::optional<std::chrono::milliseconds>;

inline Timeout sooner_of(Timeout one, Timeout other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

/// The longest that a thread waits before it looks at its stop token again. Nothing is woken by a
/// `std::stop_callback`, or by a condition variable that takes a token: with GCC 12 on Windows, the
/// destructor of a callback that is running can miss its end and wait for ever.
inline constexpr std::chrono::milliseconds stop_check_interval{20};

/// Blocks a thread until a file descriptor has input, another thread calls `wake`, or a timeout
/// expires.
class EventWaiter {
public:
    EventWaiter();
    EventWaiter(const EventWaiter&) = delete;
    EventWaiter& operator=(const EventWaiter&) = delete;
    ~EventWaiter();

    /// Waits for input, a wake-up or the timeout. Returns whether `input`, which may be null, can
    /// now be read without blocking.
    bool wait(const FileDescriptor* input, Timeout timeout) const;

    /// Interrupts the current `wait`, or the next one if none is in progress. Safe to call from any
    /// thread and from a signal handler.
    void wake() const;

private:
    struct Wakeups;
    std::unique_ptr<Wakeups> wakeups_;
};

} // namespace heatmate::platform
