#pragma once

#include "app/shared/game_view.hpp"
#include "scene/scene.hpp"

// The panels that the screens with a board have in common.

namespace heatmate::app {

/// One player's name, rating, captures and clock.
Panel player_panel(const BoardState& board_state, Color color);

/// The move list beside the board.
Panel score_sheet_panel(const BoardState& board_state);

/// The coach's latest words, followed by `widgets`, or by the progress of the coach's work.
Panel coach_panel(const GameView& view, std::vector<Widget> widgets = {});

/// Whether the coach has just explained something here, which the command `show` plays out.
bool has_fresh_coach_line(const GameView& view);

/// What stands under the board: the evaluation graph of a reviewed game, and buttons that step
/// through the game. `forward` is the command for one move on.
Panel stepping_panel(const GameView& view, const std::string& forward);

/// The scene of an overlay: the board, what the coach says, and the moves.
Scene coached_scene(const GameView& view);

} // namespace heatmate::app
