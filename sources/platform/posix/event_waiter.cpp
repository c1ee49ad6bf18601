#include "platform/event_waiter.hpp"

#include "sources/platform/posix/descriptor.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <unistd.h>

namespace heatmate::platform {

namespace {

/// `poll`, for input only. That of macOS does not support devices, which a terminal is.
int poll_for_input(std::array<pollfd, 2>& watched, int milliseconds) {
#ifdef __APPLE__
    if (const int highest = std::max(watched[0].fd, watched[1].fd); highest < FD_SETSIZE) {
        fd_set readable;
        FD_ZERO(&readable);
        for (const pollfd& one : watched)
            if (one.fd >= 0)
                FD_SET(one.fd, &readable);
        timeval time{milliseconds / 1000, milliseconds % 1000 * 1000};
        const int count =
            ::select(highest + 1, &readable, nullptr, nullptr, milliseconds < 0 ? nullptr : &time);
        for (pollfd& one : watched)
            one.revents = one.fd >= 0 && FD_ISSET(one.fd, &readable) ? POLLIN : 0;
        return count;
    }
#endif
    return ::poll(watched.data(), static_cast<nfds_t>(watched.size()), milliseconds);
}

} // namespace

struct EventWaiter::Wakeups : Pipe {};

EventWaiter::EventWaiter() : wakeups_(std::make_unique<Wakeups>(Wakeups{make_pipe()})) {
    ::fcntl(fd_of(wakeups_->reader), F_SETFL, O_NONBLOCK);
    ::fcntl(fd_of(wakeups_->writer), F_SETFL, O_NONBLOCK);
}

EventWaiter::~EventWaiter() = default;

bool EventWaiter::wait(const FileDescriptor* input, Timeout timeout) const {
    std::array watched{pollfd{fd_of(wakeups_->reader), POLLIN, 0},
                       pollfd{input != nullptr ? fd_of(*input) : -1, POLLIN, 0}};
    const auto milliseconds =
        timeout ? std::clamp<std::int64_t>(timeout->count(), 0, std::numeric_limits<int>::max())
                : -1;
    if (poll_for_input(watched, static_cast<int>(milliseconds)) <= 0)
        return false;
    std::array<char, 64> drained{};
    while (watched[0].revents != 0 && ::read(watched[0].fd, drained.data(), drained.size()) > 0) {
    }
    return watched[1].revents != 0;
}

void EventWaiter::wake() const {
    // If the pipe is full, a wake-up is waiting already.
    [[maybe_unused]] const ssize_t written = ::write(fd_of(wakeups_->writer), "!", 1);
}

} // namespace heatmate::platform
