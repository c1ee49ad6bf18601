#pragma once

#include "app/shared/activity.hpp"

namespace heatmate::app {

/// The screen that the user is on, as far as the commands that work everywhere need to know it.
struct CurrentScreen {
    AppContext& context;
    Scene scene;
    HelpOverview help;
};

/// The commands that work on every screen: help, the tabs, the views, the settings and leaving.
const CommandTable<CurrentScreen>& global_commands();

/// Switches between the full screen and the line view, and remembers the choice.
void toggle_full_screen(AppContext& context);

/// All panels and buttons of a scene, for a view that tells them one after another.
Narration narration_of(const Scene& scene);

/// Shows a board. The speech style lists its pieces.
void tell_board(AppContext& context, const BoardState& board_state);

} // namespace heatmate::app
