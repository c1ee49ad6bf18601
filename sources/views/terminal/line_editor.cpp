#include "views/terminal/line_editor.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/pgn/tokens.hpp"
#include "scene/intent.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace heatmate::views {
namespace {

constexpr std::size_t remembered_lines = 200;

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters)
        append_utf8(text, character);
    return text;
}

} // namespace

std::optional<platform::InputLine> LineEditor::press(const KeyPress& key) {
    switch (key.code) {
    case KeyPress::Code::enter: return finish();
    case KeyPress::Code::character: insert(key.character); break;
    case KeyPress::Code::tab: insert(U' '); break;
    case KeyPress::Code::control: press_control(key.character); break;
    case KeyPress::Code::backspace: erase_before_cursor(cursor_ == 0 ? 0 : cursor_ - 1); break;
    case KeyPress::Code::erase: text_.erase(cursor_, 1); break;
    case KeyPress::Code::left: cursor_ -= cursor_ > 0 ? 1 : 0; break;
    case KeyPress::Code::right: cursor_ = std::min(cursor_ + 1, text_.size()); break;
    case KeyPress::Code::home: cursor_ = 0; break;
    case KeyPress::Code::end: cursor_ = text_.size(); break;
    case KeyPress::Code::up: recall(recalled_ == 0 ? 0 : recalled_ - 1); break;
    case KeyPress::Code::down: recall(std::min(recalled_ + 1, history_.size())); break;
    default: break;
    }
    return std::nullopt;
}

void LineEditor::paste(std::string_view text) {
    const bool is_pgn = looks_like_pgn(text);
    const char* line_end = is_pgn ? "\n" : " ";
    limit_ = is_pgn ? longest_game_text : limit_;
    std::vector<std::string> lines =
        split(replace_all(replace_all(trim(text), "\r\n", "\n"), "\r", "\n"), '\n');
    std::ranges::transform(lines, lines.begin(), printable);
    const std::string safe = join(lines, line_end);
    for (std::string_view rest = safe; !rest.empty();)
        insert(take_character(rest));
}

void LineEditor::clear() {
    text_.clear();
    limit_ = longest_typed_line;
    cursor_ = 0;
    recalled_ = history_.size();
}

std::string LineEditor::short_text() const {
    constexpr std::size_t longest = 500;
    return text_.size() > longest ? "" : to_utf8(text_);
}

void LineEditor::replace(std::string_view text) {
    clear();
    while (!text.empty())
        insert(take_character(text));
}

LineEditor::VisibleInput LineEditor::window(int columns) const {
    std::size_t first = cursor_;
    int before_cursor = 0;
    while (first > 0 && before_cursor + display_width(text_[first - 1]) < columns)
        before_cursor += display_width(text_[--first]);
    std::size_t end = cursor_;
    for (int used = before_cursor;
         end < text_.size() && used + display_width(text_[end]) <= columns;)
        used += display_width(text_[end++]);
    return {printable(to_utf8(std::u32string_view(text_).substr(first, end - first))),
            before_cursor};
}

void LineEditor::insert(char32_t character) {
    // One character past the limit is enough to know that the line is too long.
    if (text_.size() <= limit_)
        text_.insert(cursor_++, 1, character);
}

void LineEditor::press_control(char32_t letter) {
    switch (letter) {
    case U'a': cursor_ = 0; break;
    case U'e': cursor_ = text_.size(); break;
    case U'd': text_.erase(cursor_, 1); break;
    case U'k': text_.erase(cursor_); break;
    case U'u': erase_before_cursor(0); break;
    case U'w': {
        const std::u32string_view before = std::u32string_view(text_).substr(0, cursor_);
        erase_before_cursor(before.find_last_of(U' ', before.find_last_not_of(U' ')) + 1);
        break;
    }
    default: break;
    }
}

void LineEditor::erase_before_cursor(std::size_t from) {
    text_.erase(from, cursor_ - from);
    cursor_ = from;
}

void LineEditor::recall(std::size_t index) {
    if (recalled_ == history_.size())
        draft_ = text_;
    recalled_ = index;
    text_ = index == history_.size() ? draft_ : history_[index];
    cursor_ = text_.size();
}

platform::InputLine LineEditor::finish() {
    std::string text = to_utf8(text_);
    const bool is_too_long = text.size() > limit_;
    if (!text_.empty() && text.size() <= longest_typed_line &&
        (history_.empty() || history_.back() != text_))
        history_.push_back(text_);
    if (history_.size() > remembered_lines)
        history_.pop_front();
    clear();
    return {is_too_long ? "" : std::move(text), is_too_long};
}

} // namespace heatmate::views
