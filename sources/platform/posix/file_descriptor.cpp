#include "platform/file_descriptor.hpp"

#include "sources/platform/posix/descriptor.hpp"

#include <array>
#include <cerrno>
#include <string_view>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace heatmate::platform {

FileDescriptor::~FileDescriptor() {
    if (is_open())
        ::close(fd_of(*this));
}

FileDescriptor FileDescriptor::standard_input() {
    return FileDescriptor(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

FileDescriptor FileDescriptor::to_read(const std::filesystem::path& path) {
    return FileDescriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

std::optional<std::string> FileDescriptor::read_some() const {
    std::array<char, 16'384> chunk{};
    const ssize_t count = ::read(fd_of(*this), chunk.data(), chunk.size());
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        return std::nullopt;
    return std::string(chunk.data(), count < 0 ? 0 : count);
}

std::error_code FileDescriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(fd_of(*this), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return last_error();
        if (written > 0)
            bytes.remove_prefix(written);
    }
    return {};
}

std::error_code FileDescriptor::write_within(std::string_view bytes,
                                             std::chrono::milliseconds timeout) const {
    while (!bytes.empty()) {
        pollfd writable{fd_of(*this), POLLOUT, 0};
        if (::poll(&writable, 1, static_cast<int>(timeout.count())) == 0)
            return std::make_error_code(std::errc::timed_out);
        const ssize_t written = ::write(fd_of(*this), bytes.data(), bytes.size());
        if (written > 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR && errno != EAGAIN)
            return last_error();
    }
    return {};
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
#ifdef __linux__
    const int status = ::pipe2(ends.data(), O_CLOEXEC);
#else
    const int status = ::pipe(ends.data());
    if (status == 0)
        for (const int end : ends)
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
#endif
    if (status != 0)
        throw std::system_error(last_error(), "cannot make a pipe");
    return {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
}

} // namespace heatmate::platform
