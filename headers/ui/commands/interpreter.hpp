#pragma once

#include "ui/game/controller.hpp"

#include <cstdint>
#include <string_view>

namespace heatmate::ui {

/// Acts on a line that was typed in a game: a command, a move, or nothing but Enter.
void interpret(GameController& controller, std::string_view line);

/// How a line that is typed while a bot thinks against a person is treated.
enum class Urgency : std::uint8_t { waits_for_turn, keeps_its_place, overtakes };
Urgency urgency_of(std::string_view line);

/// Whether a line is a command that only looks at the board, and so may interrupt a question.
bool only_looks(std::string_view line);

} // namespace heatmate::ui
