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

    /// A descriptor of one's own for standard input.
    static FileDescriptor standard_input();

    int number() const { return number_; }
    bool is_open() const { return number_ >= 0; }

    /// Writes every byte, or says why not.
    std::error_code write_all(std::string_view bytes) const;
    /// The same for one that does not block. It fails if nothing is taken for `patience`.
    std::error_code write_within(std::string_view bytes, std::chrono::milliseconds patience) const;

private:
    int number_ = -1;
};

/// Both ends of a pipe. No child process inherits either by accident.
struct Pipe {
    FileDescriptor reader;
    FileDescriptor writer;
};

/// Throws `std::system_error` when the system has no descriptors left.
Pipe make_pipe();

/// `errno` as an error code.
std::error_code last_error();

} // namespace heatmate::platform
