#pragma once

#include "platform/draft_file.hpp"
#include "platform/file_descriptor.hpp"
#include "platform/files.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

namespace heatmate::platform {

/// The steps of an atomic file write, each of which a test can make fail.
enum class AtomicWriteStep : std::uint8_t { create, write, flush, rename };

/// A hook that lets a test make one step of an atomic file write fail.
using FaultInjector = std::function<std::error_code(AtomicWriteStep)>;

/// A file that is replaced atomically, by writing a temporary file and renaming it. Whenever the
/// program dies, the path holds either the old contents or the new. Once claimed or written, the
/// file is locked against other processes until this object is destroyed. Symbolic links are
/// followed.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path, FaultInjector fault = {})
        : path_(target_of(std::move(path))), fault_(std::move(fault)) {}

    const std::filesystem::path& path() const { return path_; }

    /// Makes the next write a file that only the user can read.
    AtomicFile& keep_secret() {
        access_ = FileAccess::owner_only;
        return *this;
    }

    /// Locks the existing file. Returns false if it cannot be opened, or if another `AtomicFile`
    /// has locked it.
    bool claim();
    /// Whether another program has written the file since it was claimed or last written here.
    bool was_changed_outside() const;
    /// Creates the file with these contents. Fails with `file_exists` if the name is taken.
    std::error_code create(std::string_view contents) { return create(writer_of(contents)); }
    std::error_code create(const ContentWriter& contents) {
        return write(contents, OverwritePolicy::no);
    }
    std::error_code replace(std::string_view contents) { return replace(writer_of(contents)); }
    std::error_code replace(const ContentWriter& contents) {
        return write(contents, OverwritePolicy::yes);
    }

private:
    /// A file's identity, size and modification time, compared to detect changes by other programs.
    struct FileVersion {
        std::optional<FileId> id;
        std::uintmax_t size = 0;
        std::chrono::nanoseconds time{};

        bool operator==(const FileVersion&) const = default;
    };

    FileVersion current_version() const;
    std::error_code write(const ContentWriter& contents, OverwritePolicy overwrite);

    std::error_code injected(AtomicWriteStep step) const {
        return fault_ ? fault_(step) : std::error_code();
    }

    std::filesystem::path path_;
    FaultInjector fault_;
    FileAccess access_ = FileAccess::usual;
    FileDescriptor lock_;
    FileVersion version_{};
};

/// Whether the file at `path` is locked by an `AtomicFile`.
bool is_held(const std::filesystem::path& path);

/// Writes to a path that the user named. A regular file is replaced atomically, following symbolic
/// links; a device or a pipe is written directly. Fails with `device_or_resource_busy` if an
/// `AtomicFile` has locked the file.
std::error_code write_named_file(const std::filesystem::path& path, const ContentWriter& contents);

/// Removes the half-written temporary files that killed processes left in a folder, if they are at
/// least `age` old.
void remove_abandoned_temp_files(const std::filesystem::path& folder,
                                 std::chrono::seconds age = std::chrono::hours(1));

} // namespace heatmate::platform
