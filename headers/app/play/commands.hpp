#pragma once

#include "app/play/live_game.hpp"
#include "app/shared/command.hpp"

namespace heatmate::app {

/// Everything that can be typed in a game, moves aside.
const CommandTable<LiveGame>& play_commands();

// Its parts.
CommandRows<LiveGame> playing_commands();
CommandRows<LiveGame> watching_commands();
CommandRows<LiveGame> coaching_commands();
CommandRows<LiveGame> reviewing_commands();
CommandRows<LiveGame> filing_commands();

} // namespace heatmate::app
