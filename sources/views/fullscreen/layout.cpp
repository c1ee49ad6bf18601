#include "views/fullscreen/layout.hpp"

#include "core/square.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

constexpr int highest_square = 6;
/// The tabs, the title, the file letters, three rows under the board, the footer and the input
/// line.
constexpr int rows_around_board = 8;

BoardLayout board_with_squares_of(int width, int height) {
    const ScreenRect squares{{rank_labels, 2}, board_size * width, board_size * height};
    return {width,
            height,
            squares,
            {{squares.right() + (height > 2 ? 1 : 0), 2}, height > 2 ? 2 : 1, squares.height}};
}

BoardLayout largest_board(platform::WindowSize size, std::optional<drawing::PixelSize> cell,
                          int columns_beside) {
    int height = std::clamp((size.rows - rows_around_board) / board_size, 1, highest_square);
    while (height > 1 &&
           board_size * square_width_for(height, cell) + columns_beside > size.columns)
        --height;
    return board_with_squares_of(square_width_for(height, cell), height);
}

} // namespace

/// A cell is about twice as high as wide, and a piece of one character needs a middle column.
int square_width_for(int square_height, std::optional<drawing::PixelSize> cell) {
    return cell ? std::max((square_height * cell->height + cell->width / 2) / cell->width, 1)
                : 2 * square_height + (square_height < 4 ? 1 : 0);
}

BoardLayout board_layout_for(platform::WindowSize size, std::optional<drawing::PixelSize> cell) {
    constexpr int columns_for_panels = 39;
    return largest_board(size, cell, columns_for_panels);
}

BoardLayout preview_layout_for(platform::WindowSize size, std::optional<drawing::PixelSize> cell) {
    constexpr int columns_for_list = 76;
    const BoardLayout layout = largest_board(size, cell, columns_for_list);
    return layout.squares.width + columns_for_list > size.columns ? board_with_squares_of(2, 1)
                                                                  : layout;
}

} // namespace heatmate::views
