#include "platform/atomic_file.hpp"

#include <cerrno>
#include <chrono>
#include <memory>
#include <string>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace heatmate::platform {

namespace {

constexpr std::string_view temp_file_prefix = ".heatmate-draft-";

std::error_code error_if(bool has_failed) {
    return has_failed ? last_error() : std::error_code();
}

/// Makes a rename survive a power cut. Not every file system can, and the file is sound anyway.
void flush_folder_of(const std::filesystem::path& path) {
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    ::fsync(FileDescriptor(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)).number());
}

} // namespace

bool AtomicFile::claim() {
    FileDescriptor file(::open(path_.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open() || (::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK))
        return false;
    // The previous lock holder may have replaced the file between open and flock.
    struct stat opened {};
    struct stat named {};
    if (::fstat(file.number(), &opened) != 0 || ::stat(path_.c_str(), &named) != 0 ||
        opened.st_ino != named.st_ino)
        return false;
    lock_ = std::move(file);
    version_ = current_version();
    return true;
}

bool AtomicFile::was_changed_outside() const {
    const FileVersion now = current_version();
    return now.id && now != version_;
}

AtomicFile::FileVersion AtomicFile::current_version() const {
    std::error_code ignored;
    return {id_of_file(path_), std::filesystem::file_size(path_, ignored),
            std::filesystem::last_write_time(path_, ignored)};
}

std::error_code AtomicFile::write(const ContentWriter& contents, OverwritePolicy overwrite) {
    // The name is unique to this process and this file, so that writes can be nested.
    const std::filesystem::path temp_path =
        path_.parent_path() / (std::string(temp_file_prefix) + std::to_string(::getpid()) + "-" +
                               std::to_string(std::filesystem::hash_value(path_)));
    if (const std::error_code error = injected(AtomicWriteStep::create))
        return error;
    ::unlink(temp_path.c_str());
    FileDescriptor temp_file(
        ::open(temp_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!temp_file.is_open())
        return last_error();
    // The temporary file is unlinked even if the content writer throws.
    std::unique_ptr<const char, int (*)(const char*)> name(temp_path.c_str(), ::unlink);
    if (const std::error_code error = fill(temp_file, contents))
        return error;
    if (const std::error_code error = publish(temp_path, overwrite))
        return error;
    name.reset();
    lock_ = std::move(temp_file);
    version_ = current_version();
    flush_folder_of(path_);
    return {};
}

std::error_code AtomicFile::fill(const FileDescriptor& temp_file,
                                 const ContentWriter& contents) const {
    // Locked before it has its name, so that there is no moment in which it could be claimed.
    ::flock(temp_file.number(), LOCK_EX | LOCK_NB);
    if (struct stat old{}; ::stat(path_.c_str(), &old) == 0)
        ::fchmod(temp_file.number(), old.st_mode & 0777);
    if (const std::error_code error = injected(AtomicWriteStep::write))
        return error;
    if (const std::error_code error =
            contents([&](std::string_view bytes) { return temp_file.write_all(bytes); }))
        return error;
    if (const std::error_code error = injected(AtomicWriteStep::flush))
        return error;
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the disk's own cache.
    if (::fcntl(temp_file.number(), F_FULLFSYNC) == 0)
        return {};
#endif
    return error_if(::fsync(temp_file.number()) != 0 && errno != EINVAL);
}

std::error_code AtomicFile::publish(const std::filesystem::path& temp_file,
                                    OverwritePolicy overwrite) const {
    if (const std::error_code error = injected(AtomicWriteStep::rename))
        return error;
    // A link fails if the name is taken, which a rename does not. Some file systems have no links.
    if (overwrite == OverwritePolicy::no) {
        if (::link(temp_file.c_str(), path_.c_str()) == 0)
            return {};
        if (::access(path_.c_str(), F_OK) == 0)
            return std::make_error_code(std::errc::file_exists);
    }
    return error_if(::rename(temp_file.c_str(), path_.c_str()) != 0);
}

bool is_held(const std::filesystem::path& path) {
    return id_of_file(path) && ::access(path.c_str(), R_OK) == 0 && !AtomicFile(path).claim();
}

std::error_code write_named_file(const std::filesystem::path& path, const ContentWriter& contents) {
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
        return AtomicFile(path).replace(contents);
    if (!id_of_file(path))
        return write_to_stream(path, contents);
    // A rename would replace even a file that is protected.
    if (::access(path.c_str(), W_OK) != 0)
        return last_error();
    return is_held(path) ? std::make_error_code(std::errc::device_or_resource_busy)
                         : AtomicFile(path).replace(contents);
}

void remove_abandoned_temp_files(const std::filesystem::path& folder, std::chrono::seconds age) {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - age;
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (entry->path().filename().string().starts_with(temp_file_prefix) &&
            entry->last_write_time(ignored) <= long_ago && !is_held(entry->path()))
            std::filesystem::remove(entry->path(), ignored);
}

} // namespace heatmate::platform
