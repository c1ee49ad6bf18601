#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// A comment without its commands: those such as `[%clk 0:05:00]` that begin with `start`.
std::string without_commands(std::string_view comment, std::string_view start = "[%");

/// What is written about a move for people to read, as one line.
std::string remarks_on(const PgnMove& move);

/// "!?", or nothing if none of the move's marks is written behind it.
std::string suffix_of(const PgnMove& move);

/// "an interesting move", "White is better", or for a rare one "mark 135".
std::string meaning_of(Mark mark);

} // namespace heatmate
