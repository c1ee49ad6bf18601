#pragma once

#include "app/shared/context.hpp"

namespace heatmate::app {

/// Shows a sample board in the current style and colours, if the output is a terminal.
void preview_board(AppContext& context);

/// Lets the user change the settings: one at a time from a list, or in a form.
void show_settings(AppContext& context);

} // namespace heatmate::app
