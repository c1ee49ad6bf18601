#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// A buffered reader for a text file, with lookahead. It converts CRLF and CR line ends to LF, and
/// UTF-16 to UTF-8.
class TextSource {
public:
    explicit TextSource(std::istream& input) : input_(input) {}

    /// Peeks at the unread text: at least `wanted` bytes, unless the file ends first.
    std::string_view ahead(std::size_t wanted = 1) {
        while (buffer_.size() - position_ < wanted && read_more()) {
        }
        return std::string_view(buffer_).substr(position_);
    }
    /// Consumes `count` bytes, which `ahead` must already have returned.
    void skip(std::size_t count);
    /// Pushes consumed text back, so that it is read again.
    void put_back(std::string_view text);

    /// Whether reading stopped before the end of the file, because of an I/O error or Ctrl-C.
    bool has_failed() const { return input_.bad(); }

    /// Whether the file is UTF-16. This is known only after the first read.
    bool is_utf16() const { return encoding_ > TextEncoding::bytes; }
    std::int64_t line() const { return line_; }
    /// The number of bytes consumed so far.
    std::uint64_t offset() const { return offset_; }

private:
    enum class TextEncoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };

    bool read_more();
    static TextEncoding encoding_of(std::string_view start);
    std::string from_utf16(std::string_view raw);

    std::istream& input_;
    TextEncoding encoding_ = TextEncoding::unknown;
    char32_t high_surrogate_ = 0;
    bool after_carriage_return_ = false;
    std::string buffer_;
    std::size_t position_ = 0;
    std::int64_t line_ = 1;
    std::uint64_t offset_ = 0;
};

/// All lines of a text file, trimmed, without a byte order mark.
std::vector<std::string> lines_of(std::istream& input);

} // namespace heatmate
