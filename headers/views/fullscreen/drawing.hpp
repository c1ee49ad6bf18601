#pragma once

#include "views/fullscreen/frame.hpp"
#include "views/fullscreen/layout.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/square_style.hpp"

#include <optional>
#include <span>
#include <vector>

namespace heatmate::views {

/// Draws the whole full-screen display. The result depends only on `state`.
ScreenFrame draw_screen(const ScreenState& state);

/// Draws the five tabs and the user's name in the top row.
void draw_tab_bar(ScreenFrame& frame, const ScreenState& state);
/// Draws the actions that matter on this screen, with their keys.
void draw_footer(ScreenFrame& frame, const ScreenState& state);
/// Draws the line that is being typed, and its completions above it.
void draw_input_line(ScreenFrame& frame, const ScreenState& state);
/// The buttons of the footer, the likeliest first.
std::vector<Button> footer_buttons(const ScreenState& state, const ScreenFrame& frame);

/// Draws the scene's board and panels, arranged for the size of the window.
void draw_body(ScreenFrame& frame, const ScreenState& state);

/// Draws the scene's board with its coordinates, its highlights and the evaluation bar, and makes
/// its squares clickable.
void draw_board(ScreenFrame& frame, const ScreenState& state, const BoardLayout& layout);
/// Draws a board that is only looked at.
void draw_preview(ScreenFrame& frame, const ScreenState& state, const BoardState& board_state,
                  const BoardLayout& layout);

/// Draws pieces side by side on squares of their own, which fill the box.
void draw_pieces(ScreenFrame& frame, const ScreenState& state, std::span<const ColoredPiece> pieces,
                 const ScreenRect& box);

/// Draws the squares of a diagram in characters, with the pieces as large as the layout allows.
void draw_in_cells(Canvas& canvas, const ScreenState& state, const drawing::BoardDiagram& diagram,
                   const BoardLayout& layout);

/// Draws a piece in block characters over the existing background, or without `kind` the dot that
/// marks a destination. The box is one square, at least two rows high.
void draw_sprite(Canvas& canvas, const ScreenRect& box, std::optional<PieceKind> kind,
                 TerminalColor paint);

/// Draws the open dialog, or the open page of text, in a window over the screen.
void draw_dialog(ScreenFrame& frame, const ScreenState& state);
void draw_page(ScreenFrame& frame, const ScreenState& state);

} // namespace heatmate::views
