#pragma once

#include "core/piece_kind.hpp"
#include "views/fullscreen/frame.hpp"
#include "views/fullscreen/layout.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/square_look.hpp"

#include <optional>

namespace heatmate::views {

/// The whole screen, from its state and nothing else.
Frame draw_screen(const ScreenState& state);

/// The board of a state that has a scene, with its coordinates, its marks and the score bar.
void draw_board(Frame& frame, const ScreenState& state, const Layout& layout);

/// One square with what stands on it, as large as its box allows.
void draw_square(Canvas& canvas, const ScreenState& state, const Box& box, const SquareLook& look,
                 std::optional<ColoredPiece> man);

/// What stands beside the board: the players, the opening, the moves, and the slider or the review.
void draw_sidebar(Frame& frame, const ScreenState& state, const Box& box);

/// A picture's own panels, from the top of a box down.
void draw_panels(Frame& frame, const ScreenState& state, Box box);
inline constexpr int menu_message_rows = 4;

/// The open question's title and choices.
void draw_menu(Frame& frame, const ScreenState& state);

/// The four pieces that a pawn can become.
void draw_promotion(Frame& frame, const ScreenState& state, const Layout& layout);

void draw_page(Frame& frame, const ScreenState& state);

/// A piece, or with none a dot, over what is there. The box is a square of two rows or more.
void draw_sprite(Canvas& canvas, const Box& box, std::optional<PieceKind> kind, Paint paint);

} // namespace heatmate::views
