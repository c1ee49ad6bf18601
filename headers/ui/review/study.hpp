#pragma once

#include "ui/game/controller.hpp"

namespace heatmate::ui {

// A reviewed game, gone through with the person. Each step is a question, at which the commands
// that only look at the board work as usual.

/// Shows the turning points one at a time.
void walk_turning_points(GameController& controller, const Reviewed& reviewed);

/// Puts the person back before each of their mistakes, to find a better move.
void retry_mistakes(GameController& controller, const Reviewed& reviewed);

} // namespace heatmate::ui
