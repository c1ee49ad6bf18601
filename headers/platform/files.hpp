#pragma once

#include "platform/file_descriptor.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace heatmate::platform {

/// The character that separates the folders of a list such as `PATH`.
inline constexpr char path_list_separator =
    std::filesystem::path::preferred_separator == '/' ? ':' : ';';

/// Identifies a regular file by device and inode, whichever path leads to it.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileId&) const = default;
};

/// The device and inode of a regular file. Empty if the file is missing, or is a pipe, a device or
/// a folder.
std::optional<FileId> id_of_file(const std::filesystem::path& path);
std::optional<FileId> id_of_open_file(std::intptr_t descriptor);

/// The name, size, timestamps and identity of a regular file, as `stat` reports them.
struct FileInfo {
    std::string name;
    std::uint64_t size = 0;
    std::chrono::nanoseconds modified{};
    /// The time of the file's last status change (ctime). Unlike the modification time, it cannot
    /// be set back.
    std::chrono::nanoseconds status_changed{};
    FileId id{};
};

std::optional<FileInfo> file_info_of(const std::filesystem::path& path);
/// Lists the regular files of a folder, in no particular order.
std::vector<FileInfo> files_in(const std::filesystem::path& folder);

/// A callback that receives the next bytes of a file that is being written.
using ByteSink = std::function<std::error_code(std::string_view)>;
/// A callback that produces a file's contents chunk by chunk, so that they need not fit in memory.
using ContentWriter = std::function<std::error_code(const ByteSink&)>;

inline ContentWriter writer_of(std::string_view contents) {
    return [contents](const ByteSink& write) { return write(contents); };
}

/// Follows symbolic links to the final path, even if no file exists there yet.
std::filesystem::path target_of(std::filesystem::path path);

/// Creates a folder and its parents, accessible only to the user, as the XDG specification asks.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// The characters that separate the parts of a path, the usual one first.
std::string_view path_separators();

/// A typed path with `home` for a tilde at its start, as a shell would make it.
inline std::string with_home(const std::string& typed, const std::string& home) {
    const bool has_tilde =
        typed == "~" || (typed.starts_with('~') && typed.find_first_of(path_separators()) == 1);
    return has_tilde && !home.empty() ? home + typed.substr(1) : typed;
}

/// What a path leads to, if that is neither a file nor a folder.
enum class SpecialFile : std::uint8_t { none, null_device, endless_device, pipe_or_device };
SpecialFile special_file_at(const std::filesystem::path& path);

/// An error if the user may not write to an existing file.
std::error_code write_protection_of(const std::filesystem::path& path);

/// Adds bytes to the end of a file, which is created if need be. They are not mixed with those that
/// another process appends at the same time.
std::error_code append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes into a pipe or a device, and gives up if nobody reads it for some seconds.
std::error_code write_to_stream(const std::filesystem::path& path, const ContentWriter& contents);

/// The result of `try_to_lock`. `lock` is open if the lock was taken.
struct LockAttempt {
    FileDescriptor lock{};
    bool is_held_elsewhere = false;
};
/// Tries to lock an existing file or folder against other processes, and other locks in this one.
/// The lock lasts as long as the descriptor, or the process. It leaves no file behind.
LockAttempt try_to_lock(const std::filesystem::path& path);

/// A lock on a folder, which makes other instances of the program wait before they change it. They
/// wait for a second at most, so a suspended instance blocks nobody.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

    /// Whether waiting for the lock timed out, which means that another instance is still working
    /// in the folder.
    bool is_contested() const { return attempt_.is_held_elsewhere; }

private:
    LockAttempt attempt_;
};

} // namespace heatmate::platform
