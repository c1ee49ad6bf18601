#pragma once

#include "core/board_shape.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// A comment without its commands: those such as `[%clk 0:05:00]` that begin with `start`.
std::string without_commands(std::string_view comment, std::string_view start = "[%");

/// Those commands, each with its brackets.
std::vector<std::string> commands_in(std::string_view comment);
/// What `[%cal]` and `[%csl]` draw in some comments.
std::vector<BoardShape> shapes_in(const std::vector<std::string>& comments);
/// What is written about a move for people to read, as one line.
std::string remarks_on(const PgnMove& move);

/// "!" and its like, of which a move has one.
constexpr bool judges_move(Nag mark) {
    return mark >= Nag::good && mark <= Nag::inaccuracy;
}
/// From "the game is level" to "Black is crushing".
constexpr bool judges_position(Nag mark) {
    return mark >= Nag{10} && mark <= Nag{21};
}
/// "!?", or nothing if none of the move's marks is written behind it.
std::string suffix_of(const PgnMove& move);

/// "an interesting move", "White is better", or for a rare one "mark 135".
std::string meaning_of(Nag mark);

} // namespace heatmate
