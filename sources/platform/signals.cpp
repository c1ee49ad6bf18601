#include "platform/signals.hpp"

#include <atomic>
#include <optional>

namespace heatmate::platform {

namespace {

// These are global because a signal handler can reach nothing else.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<unsigned> noted_signals;
std::atomic<const EventWaiter*> waiter_to_wake;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

constexpr unsigned bit_of(Signal signal) {
    return 1U << static_cast<unsigned>(signal);
}

} // namespace

SignalCatcher::SignalCatcher(const EventWaiter& waiter) {
    waiter_to_wake = &waiter;
    install_handlers();
}

SignalCatcher::~SignalCatcher() {
    remove_handlers();
    waiter_to_wake = nullptr;
    noted_signals = 0;
}

void note_signal(Signal signal) {
    noted_signals |= bit_of(signal);
    if (const EventWaiter* waiter = waiter_to_wake)
        waiter->wake();
}

void forget_signal(Signal signal) {
    noted_signals &= ~bit_of(signal);
}

std::optional<Signal> take_signal() {
    for (const Signal signal :
         {Signal::terminate, Signal::interrupt, Signal::suspend, Signal::resume, Signal::resize})
        if ((noted_signals.fetch_and(~bit_of(signal)) & bit_of(signal)) != 0)
            return signal;
    return std::nullopt;
}

bool take_interrupt() {
    return (noted_signals.fetch_and(~bit_of(Signal::interrupt)) &
            (bit_of(Signal::interrupt) | bit_of(Signal::terminate))) != 0;
}

bool take_stop_signal() {
    while (const auto signal = take_signal()) {
        if (signal == Signal::terminate || signal == Signal::interrupt)
            return true;
        if (signal == Signal::suspend)
            suspend_process();
    }
    return false;
}

} // namespace heatmate::platform
