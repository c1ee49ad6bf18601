#pragma once

#include "app/play/live_game.hpp"
#include "app/shared/command.hpp"

namespace heatmate::app {

/// Every command that can be typed during a game. Moves are handled separately.
const CommandTable<LiveGame>& play_commands();

// The groups of commands that make up `play_commands`.
CommandRows<LiveGame> game_commands();
CommandRows<LiveGame> spectator_commands();
CommandRows<LiveGame> coach_commands();
CommandRows<LiveGame> review_and_retry_commands();
CommandRows<LiveGame> game_file_commands();

} // namespace heatmate::app
