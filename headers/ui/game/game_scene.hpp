#pragma once

#include "ui/game/controller.hpp"
#include "ui/scene.hpp"

#include <string>

namespace heatmate::ui {

/// What a game looks like at this moment.
Scene scene_of(const GameController& controller);

/// What stands before the cursor while no question is open.
std::string prompt_of(const GameController& controller);

} // namespace heatmate::ui
