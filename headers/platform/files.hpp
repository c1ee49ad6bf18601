#pragma once

#include "platform/descriptor.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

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

/// Where symbolic links lead, even if nothing is there yet.
std::filesystem::path target_of(std::filesystem::path path);

/// Makes a folder and those above it for the user alone, as the XDG specification asks.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// Writes into a pipe or a device, and gives up if nobody reads it for some seconds.
std::error_code write_to_stream(const std::filesystem::path& path, std::string_view contents);

/// While it lives, other copies of the program wait with their changes in a folder. They wait for a
/// second at most, so one that was suspended holds nobody up.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

private:
    Descriptor folder_;
};

} // namespace heatmate::platform
