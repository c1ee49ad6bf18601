#pragma once

#include "ui/console.hpp"
#include "ui/context.hpp"
#include "ui/game/game_plan.hpp"
#include "ui/session.hpp"

#include <optional>

namespace heatmate::ui {

/// Runs a session until it ends. This is the one place that waits: for input, for the time and
/// for a bot, all at once.
Exit run_session(Console& console, Surroundings surroundings, Beginning beginning);

} // namespace heatmate::ui
