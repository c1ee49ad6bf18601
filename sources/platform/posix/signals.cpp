#include "platform/signals.hpp"

#include <array>
#include <cerrno>
#include <csignal>

namespace heatmate::platform {

namespace {

constexpr std::array caught_signals{SIGTERM, SIGQUIT, SIGHUP, SIGINT, SIGTSTP, SIGCONT, SIGWINCH};

constexpr Signal meaning_of(int number) {
    switch (number) {
    case SIGINT: return Signal::interrupt;
    case SIGTSTP: return Signal::suspend;
    case SIGCONT: return Signal::resume;
    case SIGWINCH: return Signal::resize;
    default: return Signal::terminate;
    }
}

void on_signal(int number) {
    const int saved_errno = errno;
    note_signal(meaning_of(number));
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

void SignalCatcher::install_handlers() {
    for (const int number : caught_signals)
        if (!is_hang_up_under_nohup(number))
            set_handler(number, on_signal);
    // A closed pipe then shows as a failed write, which the writer can deal with.
    set_handler(SIGPIPE, SIG_IGN);
}

void survive_file_size_limit() {
    set_handler(SIGXFSZ, SIG_IGN);
}

void SignalCatcher::remove_handlers() {
    for (const int number : caught_signals)
        if (!is_hang_up_under_nohup(number))
            set_handler(number, SIG_DFL);
}

void suspend_process() {
    set_handler(SIGTSTP, SIG_DFL);
    ::raise(SIGTSTP);
    set_handler(SIGTSTP, on_signal);
    forget_signal(Signal::resume);
}

} // namespace heatmate::platform
