#include "core/unicode.hpp"
#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <iterator>
#include <span>

namespace heatmate::views {

namespace {

/// The last messages that fit. A note gives way to the others, and is cut short at its end.
void draw_messages(ScreenFrame& frame, const ScreenState& state, const ScreenRect& box) {
    const int room_for_note = std::max(box.height - static_cast<int>(state.messages.size()) + 1, 1);
    std::vector<std::string> lines;
    for (const Notice& message : state.messages) {
        std::vector<std::string> part = wrapped(printable(message.text.written), box.width);
        if (message.kind == Notice::SentenceOrScriptLine::note &&
            std::ssize(part) > room_for_note) {
            const std::string way_on = " (type notes)";
            part.resize(room_for_note);
            part.back() = shortened(part.back() + "...", box.width - way_on.size()) + way_on;
        }
        std::ranges::copy(part, std::back_inserter(lines));
    }
    int row = box.corner.row;
    for (const std::string& line :
         std::span(lines).last(std::min<std::size_t>(lines.size(), box.height)))
        frame.canvas.write({box.corner.column, row++}, line);
}

void draw_buttons(ScreenFrame& frame, const ScreenState& state, ScreenPoint point) {
    std::vector<std::pair<std::string, ClickTarget>> buttons;
    for (const Button& button : state.scene.buttons)
        buttons.emplace_back(button.label, button.intent);
    buttons.emplace_back("?", ShortcutsButton{});
    std::size_t width = point.column;
    for (const auto& [label, target] : buttons)
        width += label.size() + 3;
    const bool is_tight = static_cast<int>(width) > state.size.columns;
    for (const auto& [label, target] : buttons) {
        point = frame.write_link(point, is_tight ? label : " " + label + " ", target,
                                 {.reverse = true});
        ++point.column;
    }
}

void draw_prompt(ScreenFrame& frame, const ScreenState& state, ScreenPoint point) {
    constexpr int least_room = 14;
    const int columns = state.size.columns - point.column - 1;
    point = frame.canvas.write(
        point, shortened(printable(state.scene.prompt), columns - least_room) + " > ");
    const LineEditor::VisibleInput window =
        state.editor.window(state.size.columns - point.column - 1);
    frame.canvas.write(point, window.text);
    frame.caret = {point.column + window.cursor_column, point.row};
}

/// Where the locale is not UTF-8, even names and messages must be ASCII.
void keep_to_ascii(Canvas& canvas) {
    for (int row = 0; row < canvas.height(); ++row)
        for (int column = 0; column < canvas.width(); ++column)
            if (const TerminalCell cell = canvas.at({column, row});
                cell.character == 0 || cell.character > U'~')
                canvas.put({column, row}, {U'?', cell.text_style});
}

} // namespace

ScreenFrame draw_screen(const ScreenState& state) {
    const auto [columns, rows] = state.size;
    ScreenFrame frame{Canvas(columns, rows)};
    if (columns < smallest_window.columns || rows < smallest_window.rows) {
        frame.canvas.write({0, 0}, "Window too small:");
        frame.caret =
            frame.canvas.write({0, 1}, "it needs " + std::to_string(smallest_window.columns) + "x" +
                                           std::to_string(smallest_window.rows) + ".");
        return frame;
    }
    const ScreenLayout layout = layout_for(state.size, state.scene.board_state);
    const int left = layout.messages.corner.column;
    if (state.scene.board_state) {
        draw_board(frame, state, layout);
        draw_sidebar(frame, state, layout.panel);
    }
    const std::optional<Question>& question = state.scene.question;
    if (question && question->is_modal)
        frame.hotspots.clear();
    if (question && question->kind == Question::Kind::promotion && state.scene.board_state)
        draw_promotion(frame, state, layout);
    else if (question && !question->title.empty() && !state.page)
        draw_menu(frame, state);
    draw_messages(frame, state,
                  state.scene.board_state ? layout.messages
                                          : ScreenRect{{left, rows - 2 - menu_message_rows},
                                                       layout.messages.width,
                                                       menu_message_rows});
    draw_buttons(frame, state, {left, rows - 2});
    draw_prompt(frame, state, {left, rows - 1});
    if (state.page)
        draw_page(frame, state);
    if (!state.has_unicode)
        keep_to_ascii(frame.canvas);
    return frame;
}

} // namespace heatmate::views
