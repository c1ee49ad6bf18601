#include "platform/signals.hpp"

#include "sources/platform/windows/win32.hpp"

namespace heatmate::platform {

namespace {

/// Windows calls this on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
    note_signal(event == CTRL_C_EVENT ? Signal::interrupt : Signal::terminate);
    // When the window is closed, the process is ended as soon as this returns, or after five
    // seconds. Meanwhile the main thread quits in order.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        ::Sleep(INFINITE);
    return TRUE;
}

} // namespace

void SignalCatcher::install_handlers() {
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

void SignalCatcher::remove_handlers() {
    ::SetConsoleCtrlHandler(on_console_event, FALSE);
}

// Windows has neither a limit on a process's file size nor job control.
void survive_file_size_limit() {}
void suspend_process() {}

} // namespace heatmate::platform
