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

/// The input line that the user is typing, with the usual keys to edit it and to recall earlier
/// lines.
class LineEditor {
public:
    /// Handles a key press. Enter returns the finished line and begins a new one.
    std::optional<platform::InputLine> press(const KeyPress& key);
    /// Inserts pasted text without ever submitting it. Its newlines become spaces, except in PGN,
    /// where they are kept because they end comments.
    void paste(std::string_view text);

    bool is_empty() const { return text_.empty(); }
    void clear();
    /// The line as it stands, or nothing if it is a long paste, which is not worth converting after
    /// every key.
    std::string short_text() const;
    void replace(std::string_view text);

    /// The visible part of the input line: as much around the cursor as fits in a given number of
    /// columns.
    struct VisibleInput {
        std::string text;
        int cursor_column = 0;
    };
    VisibleInput window(int columns) const;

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
