#pragma once

#include "platform/line_reader.hpp"
#include "scene/intent.hpp"
#include "views/terminal/input_decoder.hpp"

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::views {

/// The line that is being typed, with the usual keys to edit it and to recall earlier ones.
class LineEditor {
public:
    /// Acts on a key. Enter hands the line over and begins a new one.
    std::optional<platform::InputLine> press(const Key& key);
    /// Inserts text. A paste alone never does anything: its line ends become spaces, or in PGN,
    /// where they end comments, stay part of the line.
    void paste(std::string_view text);

    bool is_empty() const { return text_.empty(); }
    void clear();

    /// As much of the line around the cursor as fits into some columns.
    struct Window {
        std::string text;
        int cursor_column = 0;
    };
    Window window(int columns) const;

private:
    void insert(char32_t character);
    void press_control(char32_t letter);
    void erase_before_cursor(std::size_t from);
    void recall(std::size_t index);
    platform::InputLine finish();

    std::u32string text_;
    std::size_t limit_ = longest_typed_line;
    std::size_t cursor_ = 0;
    std::deque<std::u32string> history_;
    std::size_t recalled_ = 0;
    std::u32string draft_;
};

} // namespace heatmate::views
