#pragma once

#include "drawing/board.hpp"
#include "scene/board_state.hpp"
#include "views/palette.hpp"
#include "views/terminal/canvas.hpp"

#include <string>
#include <string_view>

namespace heatmate::views {

/// What is seen on a scene's board. Every view draws this, as a picture or in characters.
drawing::BoardDiagram diagram_of(const BoardState& board_state, BoardTheme theme);

/// How one square is drawn in characters.
struct SquareStyle {
    TerminalColor background;
    /// Two characters, drawn left and right of the piece, that highlight the square when there is
    /// no colour.
    std::string_view brackets = "  ";
    /// The heatmap's number for the square, or empty.
    std::string number{};
};

SquareStyle square_style_of(const drawing::BoardDiagram& diagram, Square square);
TerminalColor terminal_color_of(ArrowOrCircle::Hue hue);

/// The square that is drawn at a column and row of the board, both 0 to 7 from the top left.
Square square_at(Color bottom, int column, int row);

/// Draws a one-row legend for the highlights of a mistake and of the better move.
void draw_legend(Canvas& canvas, ScreenPoint point, const Highlight::MoveComparison& comparison,
                 bool uses_tints);

} // namespace heatmate::views
