#pragma once

#include "ui/game/controller.hpp"

namespace heatmate::ui {

/// Plays a person's move. With the guard on, it first asks if the move is a blunder.
void play_guarded(GameController& controller, Move move);

} // namespace heatmate::ui
