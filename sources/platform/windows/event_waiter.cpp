#include "platform/event_waiter.hpp"

#include "sources/platform/windows/win32.hpp"

#include <array>

namespace heatmate::platform {

struct EventWaiter::Wakeups {
    FileDescriptor event = new_event();
};

EventWaiter::EventWaiter() : wakeups_(std::make_unique<Wakeups>()) {}

EventWaiter::~EventWaiter() = default;

bool EventWaiter::wait(const FileDescriptor* input, Timeout timeout) const {
    const bool has_input = input != nullptr && input->is_open();
    // A file is always ready.
    if (has_input && ::GetFileType(handle_of(*input)) == FILE_TYPE_DISK)
        return true;
    const std::array events{handle_of(wakeups_->event),
                            has_input ? input->read_ahead().ask() : nullptr};
    const auto milliseconds =
        timeout ? static_cast<DWORD>(std::clamp<std::int64_t>(timeout->count(), 0, INFINITE - 1))
                : INFINITE;
    if (::WaitForMultipleObjects(has_input ? 2 : 1, events.data(), FALSE, milliseconds) ==
        WAIT_OBJECT_0)
        ::ResetEvent(events[0]);
    return has_input && ::WaitForSingleObject(events[1], 0) == WAIT_OBJECT_0;
}

void EventWaiter::wake() const {
    ::SetEvent(handle_of(wakeups_->event));
}

} // namespace heatmate::platform
