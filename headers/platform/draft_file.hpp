#pragma once

#include "platform/file_descriptor.hpp"

#include <filesystem>

namespace heatmate::platform {

enum class OverwritePolicy : std::uint8_t { no, yes };
/// Who may read a new file: as the system's settings say, or only the user.
enum class FileAccess : std::uint8_t { usual, owner_only };

/// A temporary file that is written, and then takes the place of its target in one step. It is
/// removed if that never happens. This is the system's half of `AtomicFile`.
class DraftFile {
public:
    /// The names of drafts begin with this.
    static constexpr std::string_view prefix = ".heatmate-draft-";

    explicit DraftFile(std::filesystem::path target);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    std::error_code create(FileAccess access);
    std::error_code write(std::string_view bytes) const { return file_.write_all(bytes); }
    /// Waits until the bytes are on the disk.
    std::error_code flush() const;
    /// Gives the draft its target's name. From that moment on the file is locked, as by
    /// `try_to_lock`, and the lock is put into `lock`.
    std::error_code publish(OverwritePolicy overwrite, FileDescriptor& lock);

private:
    std::filesystem::path target_;
    std::filesystem::path path_;
    FileDescriptor file_;
    /// On Windows, the lock that shows other processes that the draft is not abandoned. On POSIX,
    /// `file_` holds that lock itself.
    FileDescriptor draft_lock_;
};

} // namespace heatmate::platform
