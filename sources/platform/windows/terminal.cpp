#include "platform/terminal.hpp"

#include "platform/environment.hpp"
#include "sources/platform/windows/win32.hpp"

#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace heatmate::platform {

namespace {

std::optional<DWORD> console_mode_of(DWORD stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(stream), &mode) != 0 ? std::optional(mode)
                                                                : std::nullopt;
}

/// A terminal that is attached through pipes cannot be recognised. `HEATMATE_TERMINAL=80x24` says
/// that there is one, in raw mode.
std::optional<WindowSize> declared_terminal() {
    WindowSize size;
    char times = 0;
    std::istringstream text(variable_named("HEATMATE_TERMINAL"));
    constexpr int largest = 10'000;
    const bool is_size = text >> size.columns >> times >> size.rows &&
                         std::min(size.columns, size.rows) > 0 &&
                         std::max(size.columns, size.rows) < largest;
    return is_size ? std::optional(size) : std::nullopt;
}

std::optional<FileId> file_behind(DWORD stream) {
    return id_of_open_file(reinterpret_cast<std::intptr_t>(::GetStdHandle(stream)));
}

/// A read that waits has the console's old mode, so it is made to begin again.
void set_input_mode(DWORD mode) {
    ::SetConsoleMode(::GetStdHandle(STD_INPUT_HANDLE), mode);
    ::CancelIoEx(::GetStdHandle(STD_INPUT_HANDLE), nullptr);
}

} // namespace

WindowSize window_size() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (::GetConsoleScreenBufferInfo(::GetStdHandle(STD_OUTPUT_HANDLE), &info) == 0)
        return declared_terminal().value_or(WindowSize());
    return {info.srWindow.Right - info.srWindow.Left + 1,
            info.srWindow.Bottom - info.srWindow.Top + 1};
}

struct RawMode::Modes {
    DWORD input;
};

/// The extended flags without quick edit give the mouse to the program.
RawMode::RawMode() {
    if (const auto mode = console_mode_of(STD_INPUT_HANDLE)) {
        original_ = std::make_unique<Modes>(Modes{*mode | ENABLE_EXTENDED_FLAGS});
        set_input_mode(ENABLE_PROCESSED_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT |
                       ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS);
    }
}

RawMode::~RawMode() {
    if (original_)
        set_input_mode(original_->input);
}

struct StandardStreams::Modes {
    UINT code_page = ::GetConsoleOutputCP();
    std::optional<DWORD> output = console_mode_of(STD_OUTPUT_HANDLE);
};

StandardStreams::StandardStreams() : original_(std::make_unique<Modes>()) {
    for (FILE* stream : {stdout, stderr})
        ::_setmode(::_fileno(stream), _O_BINARY);
    std::ios::sync_with_stdio(false);
    ::SetConsoleOutputCP(CP_UTF8);
    if (original_->output)
        ::SetConsoleMode(::GetStdHandle(STD_OUTPUT_HANDLE), *original_->output |
                                                                ENABLE_PROCESSED_OUTPUT |
                                                                ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

StandardStreams::~StandardStreams() {
    std::cout.flush();
    ::SetConsoleOutputCP(original_->code_page);
    if (original_->output)
        ::SetConsoleMode(::GetStdHandle(STD_OUTPUT_HANDLE), *original_->output);
}

Environment Environment::of_this_process() {
    const bool is_declared = declared_terminal().has_value();
    Environment environment{.input_is_terminal = is_declared || console_mode_of(STD_INPUT_HANDLE),
                            .output_is_terminal = is_declared || console_mode_of(STD_OUTPUT_HANDLE),
                            .errors_are_terminal = console_mode_of(STD_ERROR_HANDLE).has_value(),
                            .input_file = file_behind(STD_INPUT_HANDLE),
                            .output_file = file_behind(STD_OUTPUT_HANDLE),
                            .errors_file = file_behind(STD_ERROR_HANDLE)};
    const auto take = [&](const char* name, const char* from) {
        if (const std::string value = variable_named(from); !value.empty())
            environment.variables[name] = value;
    };
    for (const char* name : known_variables)
        take(name, name);
    take("APPDATA", "APPDATA");
    take("LOCALAPPDATA", "LOCALAPPDATA");
    take("HOME", "USERPROFILE");
    environment.variables["LC_ALL"] = "C.UTF-8";
    if (is_declared || (console_mode_of(STD_OUTPUT_HANDLE).value_or(0) &
                        ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0) {
        environment.variables.try_emplace("TERM", "xterm-256color");
        environment.variables.try_emplace("COLORTERM", "truecolor");
    }
    return environment;
}

/// The arguments of `main` are in the old code page, which lacks most scripts.
std::vector<std::string> program_arguments(int count, char** /*words*/) {
    const std::unique_ptr<LPWSTR, decltype(&::LocalFree)> wide(
        ::CommandLineToArgvW(::GetCommandLineW(), &count), ::LocalFree);
    std::vector<std::string> words;
    for (int index = 1; wide && index < count; ++index)
        words.push_back(from_utf16(wide.get()[index]));
    return words;
}

} // namespace heatmate::platform
