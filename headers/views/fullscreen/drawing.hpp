#pragma once

#include "core/piece_kind.hpp"
#include "views/fullscreen/frame.hpp"
#include "views/fullscreen/layout.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/square_style.hpp"

#include <optional>

namespace heatmate::views {

/// Draws the whole full-screen display. The result depends only on `state`.
ScreenFrame draw_screen(const ScreenState& state);

/// Draws the board with its coordinates, its highlights and the evaluation bar. The scene must have
/// a board.
void draw_board(ScreenFrame& frame, const ScreenState& state, const ScreenLayout& layout);

/// Draws one square and the piece on it, as large as the box allows.
void draw_square(Canvas& canvas, const ScreenState& state, const ScreenRect& box,
                 const SquareStyle& square_style, std::optional<ColoredPiece> piece);

/// Draws the sidebar beside the board: the players, the opening, the moves, and the level slider or
/// the review's graph.
void draw_sidebar(ScreenFrame& frame, const ScreenState& state, const ScreenRect& box);

/// Draws the board state's text panels, such as the move tree, from the top of a box down.
void draw_panels(ScreenFrame& frame, const ScreenState& state, ScreenRect box);
inline constexpr int menu_message_rows = 4;

/// Draws the open question as a menu, with its title and choices.
void draw_menu(ScreenFrame& frame, const ScreenState& state);

/// Draws the promotion dialog, with the four pieces that a pawn can become.
void draw_promotion(ScreenFrame& frame, const ScreenState& state, const ScreenLayout& layout);

void draw_page(ScreenFrame& frame, const ScreenState& state);

/// Draws a piece in block characters over the existing background, or without `kind` the dot that
/// marks a destination. The box is one square, at least two rows high.
void draw_sprite(Canvas& canvas, const ScreenRect& box, std::optional<PieceKind> kind,
                 TerminalColor paint);

} // namespace heatmate::views
