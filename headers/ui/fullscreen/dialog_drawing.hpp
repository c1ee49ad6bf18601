#pragma once

#include "ui/fullscreen/frame.hpp"
#include "ui/fullscreen/layout.hpp"
#include "ui/fullscreen/screen_state.hpp"

namespace heatmate::ui {

// Each of these covers what was drawn before, and takes the mouse from it.

/// The open question's title and choices.
void draw_menu(Frame& frame, const ScreenState& state);

/// The four pieces that a pawn can become.
void draw_promotion(Frame& frame, const ScreenState& state, const Layout& layout);

void draw_page(Frame& frame, const ScreenState& state);

} // namespace heatmate::ui
