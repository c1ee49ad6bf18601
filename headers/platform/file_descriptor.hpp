#pragma once

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace heatmate::platform {

/// Owns an open file, pipe or terminal, and closes it. On Windows its number is a handle.
class FileDescriptor {
public:
    FileDescriptor() = default;
    explicit FileDescriptor(std::intptr_t number) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept
        : number_(std::exchange(other.number_, -1)), read_ahead_(std::move(other.read_ahead_)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        std::swap(read_ahead_, other.read_ahead_);
        return *this;
    }
    ~FileDescriptor();

    /// A duplicate of the standard input, which the caller owns.
    static FileDescriptor standard_input();
    /// Opens a file for reading. If that fails, the descriptor is not open.
    static FileDescriptor to_read(const std::filesystem::path& path);

    std::intptr_t number() const { return number_; }
    bool is_open() const { return number_ != -1; }

    /// Reads what has arrived, and blocks if that is nothing. Returns no text at the end of the
    /// input. What a Windows console gives is UTF-8 too.
    std::optional<std::string> read_some() const;
    /// Writes all the bytes, or returns the error.
    std::error_code write_all(std::string_view bytes) const;
    /// Writes all the bytes to a non-blocking pipe. Fails if the reader accepts nothing for
    /// `timeout`.
    std::error_code write_within(std::string_view bytes, std::chrono::milliseconds timeout) const;

    /// A thread that reads for the descriptor, on a system that cannot wait for input itself.
    class ReadAhead;
    ReadAhead& read_ahead() const;

private:
    std::intptr_t number_ = -1;
    mutable std::shared_ptr<ReadAhead> read_ahead_;
};

/// Both ends of a pipe. No child process inherits them by accident.
struct Pipe {
    FileDescriptor reader;
    FileDescriptor writer;
};

/// Creates a pipe. Throws `std::system_error` if the system has no descriptors left.
Pipe make_pipe();

/// Why the standard library's last call failed, such as the opening of a stream.
inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

} // namespace heatmate::platform
