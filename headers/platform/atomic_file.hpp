#pragma once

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

enum class WriteStep : std::uint8_t { create, write, flush, rename };

/// Lets a test make one step of a write fail.
using FaultInjector = std::function<std::error_code(WriteStep)>;

/// A file that is only ever replaced whole, by writing a new one and renaming it. Whenever the
/// program dies, the path holds the old contents or the new. While this object lives, no other
/// process can claim the file. A symbolic link stands for its target.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path, FaultInjector fault = {})
        : path_(target_of(std::move(path))), fault_(std::move(fault)) {}

    const std::filesystem::path& path() const { return path_; }

    /// Takes over the file that is there, unless another `AtomicFile` holds it.
    bool claim();
    /// Whether another program has written the file since it was claimed or last written here.
    bool was_changed_outside() const;
    /// Writes the file for the first time; `file_exists` if the name is taken.
    std::error_code create(std::string_view contents) { return create(writer_of(contents)); }
    std::error_code create(const ContentWriter& contents) { return write(contents, Overwrite::no); }
    std::error_code replace(std::string_view contents) { return replace(writer_of(contents)); }
    std::error_code replace(const ContentWriter& contents) {
        return write(contents, Overwrite::yes);
    }

private:
    enum class Overwrite : std::uint8_t { no, yes };

    struct Stamp {
        std::optional<FileId> id;
        std::uintmax_t size = 0;
        std::filesystem::file_time_type time{};

        bool operator==(const Stamp&) const = default;
    };

    Stamp stamp_now() const;
    std::error_code write(const ContentWriter& contents, Overwrite overwrite);
    std::error_code fill(const FileDescriptor& draft, const ContentWriter& contents) const;
    std::error_code publish(const std::filesystem::path& draft, Overwrite overwrite) const;
    std::error_code injected(WriteStep step) const {
        return fault_ ? fault_(step) : std::error_code();
    }

    std::filesystem::path path_;
    FaultInjector fault_;
    FileDescriptor lock_;
    Stamp stamp_{};
};

/// Whether an `AtomicFile` holds it.
bool is_held(const std::filesystem::path& path);

/// Writes a file that the user named: atomically, through a symbolic link, or straight into a
/// device or a pipe. A file that an `AtomicFile` holds is `device_or_resource_busy`.
std::error_code write_named_file(const std::filesystem::path& path, const ContentWriter& contents);

/// Removes the half-written files that killed processes left in a folder, once they are so old.
void remove_abandoned_drafts(const std::filesystem::path& folder,
                             std::chrono::seconds age = std::chrono::hours(1));

} // namespace heatmate::platform
