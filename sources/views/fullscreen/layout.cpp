#include "views/fullscreen/layout.hpp"

#include "core/square.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

constexpr int highest_square = 6;
constexpr int score_bar_room = 5;
constexpr int narrowest_panel = 30;
constexpr int least_message_rows = 4;
constexpr int rows_below_board = 1 + least_message_rows + 2;

/// A cell is about twice as high as wide. A piece of one character needs a middle column.
int width_for(int square_height) {
    return 2 * square_height + (square_height < 4 ? 1 : 0);
}

} // namespace

ScreenLayout layout_for(platform::WindowSize size, const std::optional<BoardState>& board_state) {
    const int widest_panel = board_state && !board_state->panels.empty() ? 96 : 48;
    const int beside_board = rank_labels + score_bar_room + narrowest_panel;
    int height = std::clamp((size.rows - rows_below_board) / board_size, 1, highest_square);
    while (height > 1 && board_size * width_for(height) + beside_board > size.columns)
        --height;

    ScreenLayout layout{width_for(height), height};
    const int board_width = board_size * layout.square_width;
    const int panel_width =
        std::min(size.columns - board_width - rank_labels - score_bar_room, widest_panel);
    const int whole_width = rank_labels + board_width + score_bar_room + panel_width;
    const int left = (size.columns - whole_width) / 2;
    const int top = height > 1 && size.rows > board_size * height + rows_below_board ? 1 : 0;
    layout.board = {{left + rank_labels, top}, board_width, board_size * height};
    layout.score_bar = {
        {layout.board.corner.column + board_width + 1, top}, 2, layout.board.height};
    layout.panel = {{left + whole_width - panel_width, top},
                    panel_width - 1,
                    std::max(layout.board.height, 11)};
    const int first_message_row = top + std::max(layout.board.height + 1, layout.panel.height);
    layout.messages = {
        {left + 1, first_message_row}, whole_width - 2, size.rows - 2 - first_message_row};
    return layout;
}

} // namespace heatmate::views
