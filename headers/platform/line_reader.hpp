#pragma once

#include "platform/file_descriptor.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace heatmate::platform {

/// One line of input, without its line end.
struct InputLine {
    std::string text;
    /// Whether the line exceeded the length limit. Its text is then dropped, including the part
    /// that has yet to arrive.
    bool is_too_long = false;
};

/// Buffers input from a file descriptor and splits it into lines. It never blocks for a whole line,
/// so its owner can wait for other events too. Lines may end in LF, CRLF or CR, and the last line
/// needs no terminator.
class LineReader {
public:
    explicit LineReader(FileDescriptor source)
        : source_(std::move(source)), exhausted_(!source_.is_open()) {}

    const FileDescriptor& source() const { return source_; }

    /// Reads once from the descriptor into the buffer. Blocks unless the descriptor is readable.
    void fill();

    /// Takes the next complete line from the buffer, if there is one. `limit` is the maximum line
    /// length.
    std::optional<InputLine> take_line(std::size_t limit);

    /// Takes the next byte from the buffer, for callers that read key presses rather than lines.
    std::optional<char> take_byte();

    /// Whether the input has ended and everything in it was taken.
    bool at_end() const { return exhausted_ && taken_ == buffer_.size(); }

private:
    FileDescriptor source_;
    std::string buffer_;
    std::size_t taken_ = 0;
    /// How many bytes after the `taken_` ones are known to contain no line end.
    std::size_t searched_ = 0;
    bool exhausted_;
    bool after_carriage_return_ = false;
    bool dropping_long_line_ = false;
};

} // namespace heatmate::platform
