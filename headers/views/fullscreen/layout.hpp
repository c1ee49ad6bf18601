#pragma once

#include "drawing/image.hpp"
#include "platform/terminal.hpp"
#include "views/terminal/canvas.hpp"

namespace heatmate::views {

/// The number of columns left of the board that hold the rank numbers.
inline constexpr int rank_labels = 2;
inline constexpr platform::WindowSize smallest_window{64, 18};

/// The position and the size of a board on the full screen.
struct BoardLayout {
    int square_width = 0;
    int square_height = 0;
    /// The squares, without the coordinates around them.
    ScreenRect squares;
    ScreenRect score_bar;

    ScreenRect square_box(int column, int row) const {
        return {{squares.corner.column + column * square_width,
                 squares.corner.row + row * square_height},
                square_width,
                square_height};
    }
};

/// The part of the window between the tabs at the top, and the footer and the input line at the
/// bottom.
inline ScreenRect body_of(platform::WindowSize size) {
    return {{0, 1}, size.columns, size.rows - 3};
}

/// The largest board that leaves room for the panels beside it. It depends on the window alone, so
/// the board stays in one place from screen to screen. A picture's squares are made as square as
/// the size of a `cell` allows.
BoardLayout board_layout_for(platform::WindowSize size,
                             std::optional<drawing::PixelSize> cell = {});

/// The smaller board that previews a game beside a list.
BoardLayout preview_layout_for(platform::WindowSize size, std::optional<drawing::PixelSize> cell);

/// The columns of a square that is this many rows high.
int square_width_for(int square_height, std::optional<drawing::PixelSize> cell);

} // namespace heatmate::views
