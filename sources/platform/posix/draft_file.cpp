#include "platform/draft_file.hpp"

#include "sources/platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace heatmate::platform {

/// The name is unique to this process and this target, so that writes can be nested.
DraftFile::DraftFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() / (std::string(prefix) + std::to_string(::getpid()) + "-" +
                                     std::to_string(std::filesystem::hash_value(target_)))) {}

DraftFile::~DraftFile() {
    ::unlink(path_.c_str());
}

std::error_code DraftFile::create(FileAccess access) {
    ::unlink(path_.c_str());
    file_ = FileDescriptor(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                  access == FileAccess::usual ? 0666 : 0600));
    if (!file_.is_open())
        return last_error();
    // Locked before it has its name, so that there is no moment in which it could be claimed.
    ::flock(fd_of(file_), LOCK_EX | LOCK_NB);
    if (struct stat old{}; access == FileAccess::usual && ::stat(target_.c_str(), &old) == 0)
        ::fchmod(fd_of(file_), old.st_mode & 0777);
    return {};
}

std::error_code DraftFile::flush() const {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the disk's own cache.
    if (::fcntl(fd_of(file_), F_FULLFSYNC) == 0)
        return {};
#endif
    return error_if(::fsync(fd_of(file_)) != 0 && errno != EINVAL);
}

std::error_code DraftFile::publish(OverwritePolicy overwrite, FileDescriptor& lock) {
    // A link fails if the name is taken, which a rename does not. Some file systems have no links.
    if (overwrite == OverwritePolicy::yes || ::link(path_.c_str(), target_.c_str()) != 0) {
        if (overwrite == OverwritePolicy::no && ::access(target_.c_str(), F_OK) == 0)
            return std::make_error_code(std::errc::file_exists);
        if (::rename(path_.c_str(), target_.c_str()) != 0)
            return last_error();
    }
    ::unlink(path_.c_str());
    lock = std::move(file_);
    // This makes the new name survive a power cut. Not every file system can, and the file is sound
    // anyway.
    ::fsync(
        fd_of(FileDescriptor::to_read(target_.has_parent_path() ? target_.parent_path() : ".")));
    return {};
}

} // namespace heatmate::platform
