#include "ui/fullscreen/screen.hpp"

#include "core/unicode.hpp"
#include "ui/fullscreen/board_drawing.hpp"
#include "ui/fullscreen/dialog_drawing.hpp"
#include "ui/fullscreen/panel_drawing.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace heatmate::ui {

namespace {

/// The last messages that fit.
void draw_messages(Frame& frame, const ScreenState& state, const Box& box) {
    std::vector<std::string> lines;
    for (const std::string& message : state.messages)
        std::ranges::copy(wrapped(message, box.width), std::back_inserter(lines));
    int row = box.corner.row;
    for (const std::string& line :
         std::span(lines).last(std::min<std::size_t>(lines.size(), box.height)))
        frame.canvas.write({box.corner.column, row++}, line);
}

void draw_buttons(Frame& frame, const ScreenState& state, Point point) {
    const auto add_width = [](int sum, const Button& button) {
        return sum + static_cast<int>(button.label.size()) + 3;
    };
    const bool is_tight =
        point.column + std::accumulate(state.buttons.begin(), state.buttons.end(), 0, add_width) >
        state.size.columns;
    for (const Button& button : state.buttons) {
        point = frame.write_link(point, is_tight ? button.label : " " + button.label + " ",
                                 button.line, {.reverse = true});
        ++point.column;
    }
}

void draw_prompt(Frame& frame, const ScreenState& state, Point point) {
    constexpr int least_room = 14;
    const int columns = state.size.columns - point.column - 1;
    point = frame.canvas.write(point, shortened(state.prompt, columns - least_room) + " > ");
    const LineEditor::Window window = state.editor.window(state.size.columns - point.column - 1);
    frame.canvas.write(point, window.text);
    frame.caret = {point.column + window.cursor_column, point.row};
}

/// Where the locale is not UTF-8, even names and messages must be ASCII.
void keep_to_ascii(Canvas& canvas) {
    for (int row = 0; row < canvas.height(); ++row)
        for (int column = 0; column < canvas.width(); ++column)
            if (const Cell cell = canvas.at({column, row});
                cell.character == 0 || cell.character > U'~')
                canvas.put({column, row}, {U'?', cell.ink});
}

} // namespace

Frame draw_screen(const ScreenState& state) {
    const auto [columns, rows] = state.size;
    Frame frame{Canvas(columns, rows)};
    if (columns < smallest_window.columns || rows < smallest_window.rows) {
        frame.canvas.write({0, 0}, "Window too small:");
        frame.caret =
            frame.canvas.write({0, 1}, "it needs " + std::to_string(smallest_window.columns) + "x" +
                                           std::to_string(smallest_window.rows) + ".");
        return frame;
    }
    const Layout layout = layout_for(state.size);
    const int left = layout.messages.corner.column;
    if (state.scene) {
        draw_board(frame, state, layout);
        draw_panel(frame, state, layout.panel);
    }
    if (state.question && state.question->kind == Question::Kind::promotion && state.scene)
        draw_promotion(frame, state, layout);
    else if (state.question && !state.question->title.empty() && !state.page)
        draw_menu(frame, state);
    const int menu_message_rows = 3;
    draw_messages(
        frame, state,
        state.scene
            ? layout.messages
            : Box{{left, rows - 2 - menu_message_rows}, layout.messages.width, menu_message_rows});
    draw_buttons(frame, state, {left, rows - 2});
    draw_prompt(frame, state, {left, rows - 1});
    if (state.page)
        draw_page(frame, state);
    if (!state.has_unicode)
        keep_to_ascii(frame.canvas);
    return frame;
}

} // namespace heatmate::ui
