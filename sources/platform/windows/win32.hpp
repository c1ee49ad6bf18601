#pragma once

#include "platform/file_descriptor.hpp"

#include <string>

// Windows 10, and none of the macros that take the names of our own code.
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

// What the files of the Windows port share.
namespace heatmate::platform {

inline HANDLE handle_of(std::intptr_t number) {
    return reinterpret_cast<HANDLE>(number); // NOLINT(performance-no-int-to-ptr)
}
inline HANDLE handle_of(const FileDescriptor& descriptor) {
    return handle_of(descriptor.number());
}

/// Takes a handle over. Windows has two values for a call that failed, and both give a descriptor
/// that is not open.
inline FileDescriptor owned(HANDLE handle) {
    return handle == nullptr ? FileDescriptor()
                             : FileDescriptor(reinterpret_cast<std::intptr_t>(handle));
}

FileDescriptor duplicate_of(HANDLE handle);
FileDescriptor new_event();
/// Opens a file or a folder without keeping anybody from reading, writing or renaming it.
FileDescriptor open_shared(const std::filesystem::path& path, DWORD access,
                           DWORD disposition = OPEN_EXISTING);

/// Why the last Windows call failed, as the `std::errc` that other systems give for it.
std::error_code last_windows_error();

/// Windows cannot replace a file that is open, so no lock can be on the file itself. A path is
/// locked for as long as a kernel object of this name exists.
std::wstring lock_name_of(const std::filesystem::path& path);
/// Holds the lock on a path, whether or not somebody holds it already.
FileDescriptor share_lock_on(const std::filesystem::path& path);

std::wstring to_utf16(std::string_view text);
std::string from_utf16(std::wstring_view text);
/// The value of an environment variable; empty if it is not set.
std::string variable_named(std::string_view name);

/// Windows cannot wait for a console and a pipe at once, nor for a pipe at all. So a thread does
/// the reading, a chunk at a time and only when it is asked to, and sets an event.
class FileDescriptor::ReadAhead {
public:
    explicit ReadAhead(const FileDescriptor& source);
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;
    ~ReadAhead();

    /// Has the next chunk read, and returns the event that is set once it is there.
    HANDLE ask();
    /// Waits for the next chunk.
    std::optional<std::string> take();

private:
    /// What the thread uses. It may outlive this object, since a read cannot always be ended.
    struct Shared;

    std::shared_ptr<Shared> shared_;
    bool has_asked_ = false;
};

} // namespace heatmate::platform
