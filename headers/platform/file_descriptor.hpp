#pragma once

#include <chrono>
#include <string_view>
#include <system_error>
#include <utility>

namespace heatmate::platform {

/// Owns a POSIX file descriptor, and closes it.
class FileDescriptor {
public:
    FileDescriptor() = default;
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileDescriptor();

    /// A duplicate of the standard input descriptor, which the caller owns.
    static FileDescriptor standard_input();

    int number() const { return number_; }
    bool is_open() const { return number_ >= 0; }

    /// Writes all the bytes to the descriptor, or returns the error.
    std::error_code write_all(std::string_view bytes) const;
    /// Writes all the bytes to a non-blocking descriptor. Fails if the reader accepts nothing for
    /// `timeout`.
    std::error_code write_within(std::string_view bytes, std::chrono::milliseconds timeout) const;

private:
    int number_ = -1;
};

/// Both ends of a pipe. They are close-on-exec, so no child process inherits them by accident.
struct Pipe {
    FileDescriptor reader;
    FileDescriptor writer;
};

/// Creates a pipe. Throws `std::system_error` if the system has no descriptors left.
Pipe make_pipe();

/// The current `errno` as a `std::error_code`.
std::error_code last_error();

} // namespace heatmate::platform
