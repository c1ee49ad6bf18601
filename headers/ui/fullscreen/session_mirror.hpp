#pragma once

#include "ui/fullscreen/screen_state.hpp"
#include "ui/session.hpp"

namespace heatmate::ui {

/// Takes an event into the state: as a message, a page, or marks on the board.
void absorb(ScreenState& state, const Event& event);

/// Brings the state up to the session as it is now.
void mirror(ScreenState& state, const Session& session);

} // namespace heatmate::ui
