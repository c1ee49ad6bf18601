#include "platform/signals.hpp"
#include "sources/platform/windows/win32.hpp"

#include <array>
#include <atomic>
#include <span>
#include <thread>

namespace heatmate::platform {

namespace {

/// A line that the console has let the user edit. Ctrl-Z at its start ends the input.
std::optional<std::wstring> read_console_line(HANDLE console) {
    constexpr wchar_t ctrl_z = 0x1A;
    std::array<wchar_t, 4096> letters{};
    DWORD count = 0;
    if (::ReadConsoleW(console, letters.data(), letters.size(), &count, nullptr) == 0 &&
        ::GetLastError() != ERROR_OPERATION_ABORTED)
        return std::nullopt;
    return count > 0 && letters.front() == ctrl_z
               ? std::nullopt
               : std::optional(std::wstring(letters.data(), count));
}

/// In raw mode the console turns special keys, the mouse and its replies into escape sequences, and
/// gives those as key presses.
std::optional<std::wstring> read_console_keys(HANDLE console) {
    std::array<INPUT_RECORD, 1024> records{};
    DWORD count = 0;
    if (::ReadConsoleInputW(console, records.data(), records.size(), &count) == 0 &&
        ::GetLastError() != ERROR_OPERATION_ABORTED)
        return std::nullopt;
    std::wstring letters;
    for (const INPUT_RECORD& record : std::span(records).first(count)) {
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT)
            note_signal(Signal::resize);
        // A letter that is typed by its number, or pasted, may come with the release of Alt.
        if (const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
            record.EventType == KEY_EVENT && key.uChar.UnicodeChar != 0 &&
            (key.bKeyDown != 0 || key.wVirtualKeyCode == VK_MENU))
            letters.append(std::max<WORD>(key.wRepeatCount, 1), key.uChar.UnicodeChar);
    }
    return letters;
}

std::optional<std::string> read_chunk(HANDLE source) {
    std::wstring letters;
    // The two halves of a letter beyond the first 65,536 must be converted together.
    for (DWORD mode = 0; ::GetConsoleMode(source, &mode) != 0;) {
        const auto more =
            (mode & ENABLE_LINE_INPUT) != 0 ? read_console_line(source) : read_console_keys(source);
        if (!more)
            return std::nullopt;
        letters += *more;
        if (!letters.empty() && !IS_HIGH_SURROGATE(letters.back()))
            return from_utf16(letters);
    }
    std::array<char, 16'384> bytes{};
    DWORD count = 0;
    // A read of nothing is the end, but in a pipe that is still open it was a write of nothing.
    if (::ReadFile(source, bytes.data(), bytes.size(), &count, nullptr) == 0 ||
        (count == 0 && ::PeekNamedPipe(source, nullptr, 0, nullptr, nullptr, nullptr) == 0))
        return std::nullopt;
    return std::string(bytes.data(), count);
}

} // namespace

struct FileDescriptor::ReadAhead::Shared {
    FileDescriptor source;
    FileDescriptor is_wanted = new_event();
    FileDescriptor is_ready = new_event();
    std::atomic<bool> is_closed = false;
    std::optional<std::string> chunk{};

    void serve() {
        while (::WaitForSingleObject(handle_of(is_wanted), INFINITE) == WAIT_OBJECT_0) {
            ::ResetEvent(handle_of(is_wanted));
            if (is_closed)
                return;
            chunk = read_chunk(handle_of(source));
            ::SetEvent(handle_of(is_ready));
        }
    }
};

FileDescriptor::ReadAhead::ReadAhead(const FileDescriptor& source)
    : shared_(std::make_shared<Shared>()) {
    shared_->source = duplicate_of(handle_of(source));
    std::thread([shared = shared_] { shared->serve(); }).detach();
}

FileDescriptor::ReadAhead::~ReadAhead() {
    shared_->is_closed = true;
    ::SetEvent(handle_of(shared_->is_wanted));
    ::CancelIoEx(handle_of(shared_->source), nullptr);
}

HANDLE FileDescriptor::ReadAhead::ask() {
    if (!std::exchange(has_asked_, true))
        ::SetEvent(handle_of(shared_->is_wanted));
    return handle_of(shared_->is_ready);
}

std::optional<std::string> FileDescriptor::ReadAhead::take() {
    ::WaitForSingleObject(ask(), INFINITE);
    ::ResetEvent(handle_of(shared_->is_ready));
    has_asked_ = false;
    return std::move(shared_->chunk);
}

FileDescriptor::ReadAhead& FileDescriptor::read_ahead() const {
    if (!read_ahead_)
        read_ahead_ = std::make_shared<ReadAhead>(*this);
    return *read_ahead_;
}

std::optional<std::string> FileDescriptor::read_some() const {
    return read_ahead_ ? read_ahead_->take() : read_chunk(handle_of(*this));
}

} // namespace heatmate::platform
