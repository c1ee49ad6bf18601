#include "platform/files.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace heatmate::platform {

namespace {

using namespace std::chrono_literals;

std::optional<FileId> id_in(const struct stat& facts) {
    if (!S_ISREG(facts.st_mode))
        return std::nullopt;
    return FileId{static_cast<std::uint64_t>(facts.st_dev),
                  static_cast<std::uint64_t>(facts.st_ino)};
}

/// Tries a system call again for a second, while it fails for one reason.
int patiently(int reason, const auto& call) {
    int result = call();
    for (int tries = 0; result < 0 && errno == reason && tries < 500; ++tries) {
        std::this_thread::sleep_for(2ms);
        result = call();
    }
    return result;
}

} // namespace

std::optional<FileId> id_of_file(const std::filesystem::path& path) {
    struct stat facts {};
    return ::stat(path.c_str(), &facts) == 0 ? id_in(facts) : std::nullopt;
}

std::optional<FileId> id_of_file(int descriptor) {
    struct stat facts {};
    return ::fstat(descriptor, &facts) == 0 ? id_in(facts) : std::nullopt;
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

std::error_code write_to_stream(const std::filesystem::path& path, std::string_view contents) {
    const Descriptor stream(
        patiently(ENXIO, [&] { return ::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC); }));
    if (!stream.is_open())
        return errno == ENXIO ? std::make_error_code(std::errc::timed_out) : last_error();
    return stream.write_within(contents, 5s);
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : folder_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    patiently(EWOULDBLOCK, [&] { return ::flock(folder_.number(), LOCK_EX | LOCK_NB); });
}

} // namespace heatmate::platform
