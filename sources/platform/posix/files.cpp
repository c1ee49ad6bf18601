#include "platform/files.hpp"

#include "sources/platform/posix/descriptor.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <thread>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace heatmate::platform {

namespace {

using namespace std::chrono_literals;

std::optional<FileId> id_in(const struct stat& status) {
    if (!S_ISREG(status.st_mode))
        return std::nullopt;
    return FileId{static_cast<std::uint64_t>(status.st_dev),
                  static_cast<std::uint64_t>(status.st_ino)};
}

std::optional<FileInfo> file_info_at(int folder, const char* path, std::string name) {
    struct stat status {};
    if (::fstatat(folder, path, &status, 0) != 0 || !id_in(status))
        return std::nullopt;
    const auto time_of = [](const timespec& time) { return time.tv_sec * 1s + time.tv_nsec * 1ns; };
#ifdef __APPLE__
    const std::array times{time_of(status.st_mtimespec), time_of(status.st_ctimespec)};
#else
    const std::array times{time_of(status.st_mtim), time_of(status.st_ctim)};
#endif
    return FileInfo{std::move(name), static_cast<std::uint64_t>(status.st_size), times[0], times[1],
                    *id_in(status)};
}

/// Retries a system call for up to a second, as long as it fails with the errno `reason`.
int with_retries(int reason, const auto& call) {
    int result = call();
    for (int tries = 0; result < 0 && errno == reason && tries < 500; ++tries) {
        std::this_thread::sleep_for(2ms);
        result = call();
    }
    return result;
}

} // namespace

std::optional<FileId> id_of_file(const std::filesystem::path& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? id_in(status) : std::nullopt;
}

std::optional<FileId> id_of_open_file(std::intptr_t descriptor) {
    struct stat status {};
    return ::fstat(static_cast<int>(descriptor), &status) == 0 ? id_in(status) : std::nullopt;
}

std::optional<FileInfo> file_info_of(const std::filesystem::path& path) {
    return file_info_at(AT_FDCWD, path.c_str(), path.filename().string());
}

std::vector<FileInfo> files_in(const std::filesystem::path& folder) {
    std::vector<FileInfo> files;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
    while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr)
        if (auto status = file_info_at(::dirfd(listing.get()), entry->d_name, entry->d_name))
            files.push_back(*std::move(status));
    return files;
}

std::filesystem::path target_of(std::filesystem::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; links < most_links && std::filesystem::is_symlink(path, error); ++links)
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    return path;
}

std::error_code make_private_folder(const std::filesystem::path& folder) {
    if (std::error_code ignored; folder.empty() || std::filesystem::is_directory(folder, ignored))
        return {};
    if (const std::error_code error = make_private_folder(folder.parent_path()))
        return error;
    return ::mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST ? std::error_code() : last_error();
}

std::string_view path_separators() {
    return "/";
}

SpecialFile special_file_at(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_other(path, ignored))
        return SpecialFile::none;
    const std::filesystem::path device = target_of(path);
    for (const char* endless : {"/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"})
        if (device == endless)
            return SpecialFile::endless_device;
    return device == "/dev/null" ? SpecialFile::null_device : SpecialFile::pipe_or_device;
}

std::error_code write_protection_of(const std::filesystem::path& path) {
    return error_if(::access(path.c_str(), W_OK) != 0);
}

std::error_code append_to_file(const std::filesystem::path& path, std::string_view bytes) {
    const FileDescriptor file(
        ::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
    return file.is_open() ? file.write_all(bytes) : last_error();
}

std::error_code write_to_stream(const std::filesystem::path& path, const ContentWriter& contents) {
    const FileDescriptor stream(with_retries(
        ENXIO, [&] { return ::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC); }));
    if (!stream.is_open())
        return errno == ENXIO ? std::make_error_code(std::errc::timed_out) : last_error();
    return contents([&](std::string_view bytes) { return stream.write_within(bytes, 5s); });
}

LockAttempt try_to_lock(const std::filesystem::path& path) {
    FileDescriptor file = FileDescriptor::to_read(path);
    if (!file.is_open())
        return {};
    if (::flock(fd_of(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return {.is_held_elsewhere = true};
    // The lock's holder may have replaced the file between open and flock, and holds the new one.
    if (id_of_open_file(file.number()) != id_of_file(path))
        return {.is_held_elsewhere = true};
    return {std::move(file)};
}

} // namespace heatmate::platform
