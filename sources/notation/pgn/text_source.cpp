#include "notation/pgn/text_source.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <utility>

namespace heatmate {

void TextSource::skip(std::size_t count) {
    line_ += std::ranges::count(std::string_view(buffer_).substr(position_, count), '\n');
    position_ += count;
    offset_ += count;
}

void TextSource::put_back(std::string_view text) {
    if (text.size() <= position_)
        buffer_.replace(position_ -= text.size(), text.size(), text);
    else
        buffer_.replace(0, std::exchange(position_, 0), text);
    line_ -= std::ranges::count(text, '\n');
    offset_ -= text.size();
}

bool TextSource::read_more() {
    constexpr std::size_t chunk_size = 64UL * 1024;
    std::string chunk(chunk_size, '\0');
    chunk.resize(input_.read(chunk.data(), chunk_size).gcount());
    if (chunk.empty())
        return false;
    if (encoding_ == TextEncoding::unknown)
        encoding_ = encoding_of(chunk);
    if (encoding_ != TextEncoding::bytes)
        chunk = from_utf16(chunk);
    buffer_.erase(0, std::exchange(position_, 0));
    if (!after_carriage_return_ && chunk.find('\r') == std::string::npos)
        buffer_ += std::exchange(chunk, {});
    for (const char byte : chunk)
        if (!std::exchange(after_carriage_return_, byte == '\r') || byte != '\n')
            buffer_ += byte == '\r' ? '\n' : byte;
    return true;
}

/// Detects UTF-16 by the byte order mark, or else by the zero byte of a first character that is
/// ASCII.
TextSource::TextEncoding TextSource::encoding_of(std::string_view start) {
    if (start.size() < 2)
        return TextEncoding::bytes;
    if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0))
        return TextEncoding::utf16_little;
    return start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)
               ? TextEncoding::utf16_big
               : TextEncoding::bytes;
}

std::string TextSource::from_utf16(std::string_view raw) {
    constexpr char32_t first_high = 0xD800;
    constexpr char32_t first_low = 0xDC00;
    constexpr char32_t half_range = 0x400;
    const std::size_t high_byte = encoding_ == TextEncoding::utf16_little ? 1 : 0;
    std::string text;
    for (; raw.size() >= 2; raw.remove_prefix(2)) {
        const char32_t unit = static_cast<unsigned char>(raw[high_byte]) << 8 |
                              static_cast<unsigned char>(raw[1 - high_byte]);
        const char32_t high = std::exchange(high_surrogate_, 0);
        if (unit - first_high < half_range)
            high_surrogate_ = unit;
        else if (unit - first_low < half_range)
            append_utf8(text, high == 0 ? U'\uFFFD'
                                        : 0x10000 + (high - first_high) * half_range +
                                              (unit - first_low));
        else
            append_utf8(text, unit);
    }
    return text;
}

std::vector<std::string> lines_of(std::istream& input) {
    TextSource source(input);
    std::vector<std::string> lines =
        split(replace_all(source.ahead(std::string::npos), "\xEF\xBB\xBF", ""), '\n');
    for (std::string& line : lines)
        line = std::string(without_blanks(line));
    return lines;
}

} // namespace heatmate
