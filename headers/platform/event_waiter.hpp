#pragma once

#include "platform/file_descriptor.hpp"

#include <chrono>
#include <optional>

namespace heatmate::platform {

using Timeout = std::optional<std::chrono::milliseconds>;

/// Sleeps until a descriptor has input, another thread calls `wake`, or the time is up.
class EventWaiter {
public:
    EventWaiter();

    /// Says whether `input`, which may be null, can now be read without blocking.
    bool wait(const FileDescriptor* input, Timeout timeout) const;

    /// Ends the present wait, or else the next. Safe in any thread and in a signal handler.
    void wake() const;

private:
    Pipe wakeups_;
};

} // namespace heatmate::platform
