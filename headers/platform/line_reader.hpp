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
    /// The line went past the limit. Its text is dropped, and so is the rest of it as it arrives.
    bool is_too_long = false;
};

/// Reads lines from a descriptor without ever waiting for one, so that its owner can wait for
/// other things too. Lines may end in LF, CRLF or CR, and the last needs no end.
class LineReader {
public:
    explicit LineReader(FileDescriptor source)
        : source_(std::move(source)), exhausted_(!source_.is_open()) {}

    const FileDescriptor& source() const { return source_; }

    /// Reads once. It blocks unless the descriptor was found readable.
    void fill();

    /// The next whole line of what has been read.
    std::optional<InputLine> take_line(std::size_t limit);

    /// The next byte of what has been read, for those who want keys rather than lines.
    std::optional<char> take_byte();

    /// Whether the input has ended and everything in it was taken.
    bool at_end() const { return exhausted_ && taken_ == buffer_.size(); }

private:
    FileDescriptor source_;
    std::string buffer_;
    std::size_t taken_ = 0;
    /// So many bytes after those are known to hold no line end.
    std::size_t searched_ = 0;
    bool exhausted_;
    bool after_carriage_return_ = false;
    bool dropping_long_line_ = false;
};

} // namespace heatmate::platform
