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

/// What a plain file is known by, under all of its names.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileId&) const = default;
};

/// None for what is missing, or is a pipe, a device or a folder.
std::optional<FileId> id_of_file(const std::filesystem::path& path);
std::optional<FileId> id_of_file(int descriptor);

/// What a listing says of a plain file.
struct FileInfo {
    std::string name;
    std::uint64_t size = 0;
    std::chrono::nanoseconds modified{};
    /// Unlike that time, it cannot be set back.
    std::chrono::nanoseconds touched{};
    FileId id{};
};

std::optional<FileInfo> file_info_of(const std::filesystem::path& path);
/// The plain files of a folder, in no order. It takes a third of the time that `std::filesystem`
/// does.
std::vector<FileInfo> files_in(const std::filesystem::path& folder);

using ByteSink = std::function<std::error_code(std::string_view)>;
/// Writes the contents of a file that may be too large to hold.
using ContentWriter = std::function<std::error_code(const ByteSink&)>;

inline ContentWriter writer_of(std::string_view contents) {
    return [contents](const ByteSink& write) { return write(contents); };
}

/// Where symbolic links lead, even if nothing is there yet.
std::filesystem::path target_of(std::filesystem::path path);

/// Makes a folder and those above it for the user alone, as the XDG specification asks.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// Writes into a pipe or a device, and gives up if nobody reads it for some seconds.
std::error_code write_to_stream(const std::filesystem::path& path, const ContentWriter& contents);

/// While it lives, other copies of the program wait with their changes in a folder. They wait for a
/// second at most, so one that was suspended holds nobody up.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

    /// Whether it gave up waiting, so that another copy is still at work there.
    bool is_contested() const { return is_contested_; }

private:
    FileDescriptor folder_;
    bool is_contested_;
};

} // namespace heatmate::platform
