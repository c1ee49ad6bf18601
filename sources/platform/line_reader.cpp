#include "platform/line_reader.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace heatmate::platform {

void LineReader::fill() {
    const std::optional<std::string> chunk = source_.read_some();
    buffer_.erase(0, std::exchange(taken_, 0));
    if (chunk)
        buffer_ += *chunk;
    else
        exhausted_ = true;
}

std::optional<InputLine> LineReader::take_line(std::size_t limit) {
    while (taken_ < buffer_.size()) {
        if (std::exchange(after_carriage_return_, false) && buffer_[taken_] == '\n') {
            ++taken_;
            continue;
        }
        const std::string_view rest = std::string_view(buffer_).substr(taken_);
        const std::string_view text = rest.substr(0, rest.find_first_of("\r\n", searched_));
        const bool is_ended = text.size() < rest.size();
        const bool is_too_long = text.size() > limit;
        if (!is_ended && !exhausted_ && !is_too_long && !dropping_long_line_) {
            searched_ = text.size();
            break;
        }
        searched_ = 0;
        taken_ += text.size() + (is_ended ? 1 : 0);
        after_carriage_return_ = is_ended && rest[text.size()] == '\r';
        if (std::exchange(dropping_long_line_, !is_ended))
            continue;
        return InputLine{is_too_long ? "" : std::string(text), is_too_long};
    }
    return std::nullopt;
}

std::optional<char> LineReader::take_byte() {
    searched_ = 0;
    return taken_ < buffer_.size() ? std::optional(buffer_[taken_++]) : std::nullopt;
}

} // namespace heatmate::platform
