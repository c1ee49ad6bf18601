#pragma once

#include "ui/fullscreen/frame.hpp"
#include "ui/fullscreen/screen_state.hpp"

namespace heatmate::ui {

/// What stands beside the board: the players, the opening, the moves, and the slider or the review.
void draw_panel(Frame& frame, const ScreenState& state, const Box& box);

} // namespace heatmate::ui
