#pragma once

#include "scene/board_state.hpp"
#include "views/palette.hpp"
#include "views/terminal/canvas.hpp"

#include <string>
#include <string_view>

namespace heatmate::views {

/// How one square of a picture looks, in every view.
struct SquareLook {
    Paint ground;
    /// Two characters to stand left and right of the piece, where there is no colour to mark it.
    std::string_view brackets = "  ";
    /// The heatmap's number, where it has one.
    std::string number{};
};

SquareLook look_of(const BoardState& board_state, Square square);

/// The square that is drawn at a column and row, both 0 to 7, from the top left.
Square square_at(Color bottom, int column, int row);

/// Says in one row what the marks of a mistake and its better move mean.
void draw_legend(Canvas& canvas, Point point, const Highlight::MoveComparison& contrast,
                 bool uses_tints);

} // namespace heatmate::views
