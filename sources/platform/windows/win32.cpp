#include "sources/platform/windows/win32.hpp"

namespace heatmate::platform {

FileDescriptor duplicate_of(HANDLE handle) {
    HANDLE copy = nullptr;
    if (handle != INVALID_HANDLE_VALUE)
        ::DuplicateHandle(::GetCurrentProcess(), handle, ::GetCurrentProcess(), &copy, 0, FALSE,
                          DUPLICATE_SAME_ACCESS);
    return owned(copy);
}

/// The event stays set until it is reset.
FileDescriptor new_event() {
    FileDescriptor event = owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    if (!event.is_open())
        throw std::system_error(last_windows_error(), "cannot make an event");
    return event;
}

FileDescriptor open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition) {
    return owned(::CreateFileW(
        path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
        disposition,
        disposition == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL,
        nullptr));
}

std::error_code last_windows_error() {
    using std::errc;
    switch (const DWORD error = ::GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return make_error_code(errc::no_such_file_or_directory);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return make_error_code(errc::file_exists);
    case ERROR_ACCESS_DENIED: return make_error_code(errc::permission_denied);
    case ERROR_DISK_FULL: return make_error_code(errc::no_space_on_device);
    default: return {static_cast<int>(error), std::system_category()};
    }
}

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const int size = static_cast<int>(text.size());
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string from_utf16(std::wstring_view text) {
    std::string bytes(3 * text.size(), 0);
    bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                       bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                       nullptr));
    return bytes;
}

std::string variable_named(std::string_view name) {
    const wchar_t* value = ::_wgetenv(to_utf16(name).c_str());
    return value == nullptr ? "" : from_utf16(value);
}

} // namespace heatmate::platform
