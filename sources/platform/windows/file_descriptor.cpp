#include "sources/platform/windows/win32.hpp"

#include <algorithm>
#include <thread>

namespace heatmate::platform {

FileDescriptor::~FileDescriptor() {
    // Closing leaves the last error alone, so that it can be asked for afterwards.
    if (const DWORD error = ::GetLastError(); is_open()) {
        ::CloseHandle(handle_of(*this));
        ::SetLastError(error);
    }
}

FileDescriptor FileDescriptor::standard_input() {
    return duplicate_of(::GetStdHandle(STD_INPUT_HANDLE));
}

FileDescriptor FileDescriptor::to_read(const std::filesystem::path& path) {
    return open_shared(path, GENERIC_READ);
}

std::error_code FileDescriptor::write_all(std::string_view bytes) const {
    constexpr std::size_t largest_write = 1 << 24;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (::WriteFile(handle_of(*this), bytes.data(),
                        static_cast<DWORD>(std::min(bytes.size(), largest_write)), &written,
                        nullptr) == 0)
            return last_windows_error();
    return {};
}

/// A non-blocking pipe takes nothing of a write that does not fit, so the pieces are small.
std::error_code FileDescriptor::write_within(std::string_view bytes,
                                             std::chrono::milliseconds timeout) const {
    constexpr std::size_t largest_write = 1024;
    auto deadline = std::chrono::steady_clock::now() + timeout;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (::WriteFile(handle_of(*this), bytes.data(),
                        static_cast<DWORD>(std::min(bytes.size(), largest_write)), &written,
                        nullptr) == 0)
            return last_windows_error();
        if (written > 0)
            deadline = std::chrono::steady_clock::now() + timeout;
        else if (std::chrono::steady_clock::now() > deadline)
            return std::make_error_code(std::errc::timed_out);
        else
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return {};
}

Pipe make_pipe() {
    constexpr DWORD buffer_size = 64 * 1024;
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (::CreatePipe(&reader, &writer, nullptr, buffer_size) == 0)
        throw std::system_error(last_windows_error(), "cannot make a pipe");
    return {owned(reader), owned(writer)};
}

} // namespace heatmate::platform
