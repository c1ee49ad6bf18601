#include "platform/event_waiter.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace heatmate::platform {

EventWaiter::EventWaiter() : wakeups_(make_pipe()) {
    ::fcntl(wakeups_.reader.number(), F_SETFL, O_NONBLOCK);
    ::fcntl(wakeups_.writer.number(), F_SETFL, O_NONBLOCK);
}

bool EventWaiter::wait(const FileDescriptor* input, Timeout timeout) const {
    std::array watched{pollfd{wakeups_.reader.number(), POLLIN, 0},
                       pollfd{input != nullptr ? input->number() : -1, POLLIN, 0}};
    const auto milliseconds =
        timeout ? std::clamp<std::int64_t>(timeout->count(), 0, std::numeric_limits<int>::max())
                : -1;
    if (::poll(watched.data(), watched.size(), static_cast<int>(milliseconds)) <= 0)
        return false;
    std::array<char, 64> drained{};
    while (watched[0].revents != 0 && ::read(watched[0].fd, drained.data(), drained.size()) > 0) {
    }
    return watched[1].revents != 0;
}

void EventWaiter::wake() const {
    // If the pipe is full, a wake-up is waiting already.
    [[maybe_unused]] const ssize_t written = ::write(wakeups_.writer.number(), "!", 1);
}

} // namespace heatmate::platform
