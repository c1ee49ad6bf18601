#pragma once

#include "ui/fullscreen/frame.hpp"
#include "ui/fullscreen/screen_state.hpp"

namespace heatmate::ui {

/// The whole screen, from its state and nothing else.
Frame draw_screen(const ScreenState& state);

} // namespace heatmate::ui
