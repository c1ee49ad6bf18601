#pragma once

#include "platform/terminal.hpp"
#include "scene/board_state.hpp"
#include "views/terminal/canvas.hpp"

#include <optional>

namespace heatmate::views {

/// The number of columns left of the board that hold the rank numbers.
inline constexpr int rank_labels = 3;

inline constexpr platform::WindowSize smallest_window{64, 18};

/// The positions and sizes of the parts of the full screen: the board, the evaluation bar, the
/// sidebar and the messages.
struct ScreenLayout {
    int square_width = 0;
    int square_height = 0;
    ScreenRect board;
    ScreenRect score_bar;
    ScreenRect panel;
    ScreenRect messages;

    ScreenRect square_box(int column, int row) const {
        return {
            {board.corner.column + column * square_width, board.corner.row + row * square_height},
            square_width,
            square_height};
    }
};

/// The layout with the largest board that leaves room for the rest. The last two rows are for the
/// buttons and the prompt. A board state with text panels gets a wider sidebar in a wide window.
ScreenLayout layout_for(platform::WindowSize size,
                        const std::optional<BoardState>& board_state = std::nullopt);

} // namespace heatmate::views
