#include "platform/signals.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <optional>

namespace heatmate::platform {

namespace {

constexpr std::array caught_signals{SIGTERM, SIGQUIT, SIGHUP, SIGINT, SIGTSTP, SIGCONT, SIGWINCH};

// A handler can reach nothing but globals. These are the program's only mutable ones.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<unsigned> noted_signals;
std::atomic<const EventWaiter*> waiter_to_wake;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

constexpr unsigned bit_of(Signal signal) {
    return 1U << static_cast<unsigned>(signal);
}

constexpr Signal meaning_of(int number) {
    switch (number) {
    case SIGINT: return Signal::interrupt;
    case SIGTSTP: return Signal::suspend;
    case SIGCONT: return Signal::resume;
    case SIGWINCH: return Signal::resize;
    default: return Signal::terminate;
    }
}

void note_signal(int number) {
    const int saved_errno = errno;
    noted_signals |= bit_of(meaning_of(number));
    if (const EventWaiter* waiter = waiter_to_wake)
        waiter->wake();
    errno = saved_errno;
}

void set_handler(int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(number, &action, nullptr);
}

bool is_hang_up_under_nohup(int number) {
    struct sigaction action {};
    return number == SIGHUP && ::sigaction(number, nullptr, &action) == 0 &&
           action.sa_handler == SIG_IGN;
}

} // namespace

SignalCatcher::SignalCatcher(const EventWaiter& waiter) {
    waiter_to_wake = &waiter;
    for (const int number : caught_signals)
        if (!is_hang_up_under_nohup(number))
            set_handler(number, note_signal);
    // A closed pipe then shows as a failed write, which the writer can deal with.
    set_handler(SIGPIPE, SIG_IGN);
}

void survive_file_size_limit() {
    set_handler(SIGXFSZ, SIG_IGN);
}

SignalCatcher::~SignalCatcher() {
    for (const int number : caught_signals)
        if (!is_hang_up_under_nohup(number))
            set_handler(number, SIG_DFL);
    waiter_to_wake = nullptr;
    noted_signals = 0;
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

void suspend_process() {
    set_handler(SIGTSTP, SIG_DFL);
    ::raise(SIGTSTP);
    set_handler(SIGTSTP, note_signal);
    noted_signals &= ~bit_of(Signal::resume);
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
