#pragma once

#include "platform/terminal.hpp"
#include "views/terminal/canvas.hpp"

namespace heatmate::views {

inline constexpr platform::WindowSize smallest_window{64, 18};

/// Where the parts of a game's screen lie.
struct Layout {
    int square_width = 0;
    int square_height = 0;
    Box board;
    Box score_bar;
    Box panel;
    Box messages;

    Box square_box(int column, int row) const {
        return {
            {board.corner.column + column * square_width, board.corner.row + row * square_height},
            square_width,
            square_height};
    }
};

/// The largest board that leaves room for the rest. The last two rows are for buttons and typing.
Layout layout_for(platform::WindowSize size);

} // namespace heatmate::views
