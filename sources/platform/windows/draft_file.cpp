#include "platform/draft_file.hpp"

#include "sources/platform/windows/win32.hpp"

#include <thread>

namespace heatmate::platform {

/// The name is unique to this process and this target, so that writes can be nested.
DraftFile::DraftFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() / (std::string(prefix) + std::to_string(::GetCurrentProcessId()) +
                                     "-" + std::to_string(std::filesystem::hash_value(target_)))) {}

DraftFile::~DraftFile() {
    file_ = {};
    ::DeleteFileW(path_.c_str());
}

/// A file in the user's profile inherits that only the user may read it.
std::error_code DraftFile::create(FileAccess /*access*/) {
    draft_lock_ = share_lock_on(path_);
    file_ = open_shared(path_, GENERIC_WRITE, CREATE_ALWAYS);
    return file_.is_open() ? std::error_code() : last_windows_error();
}

std::error_code DraftFile::flush() const {
    return ::FlushFileBuffers(handle_of(file_)) != 0 ? std::error_code() : last_windows_error();
}

/// Whoever reads the old file keeps it from being replaced: another Heatmate, a virus scanner or a
/// backup program. That seldom lasts, so it is waited for.
std::error_code DraftFile::publish(OverwritePolicy overwrite, FileDescriptor& lock) {
    file_ = {};
    FileDescriptor new_lock = share_lock_on(target_);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{3};
    const DWORD flags = MOVEFILE_WRITE_THROUGH |
                        (overwrite == OverwritePolicy::yes ? MOVEFILE_REPLACE_EXISTING : 0);
    while (::MoveFileExW(path_.c_str(), target_.c_str(), flags) == 0) {
        if (const DWORD error = ::GetLastError();
            error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
            return last_windows_error();
        if (std::chrono::steady_clock::now() > deadline)
            return {ERROR_SHARING_VIOLATION, std::system_category()};
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    lock = std::move(new_lock);
    return {};
}

} // namespace heatmate::platform
