#pragma once

#include "core/color.hpp"
#include "core/time.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <optional>
#include <vector>

namespace heatmate {

/// The time that a move's `[%clk]` comment says was left after it.
std::optional<Milliseconds> clock_after(const PgnMove& move);

/// Gives a move a `[%clk]` comment, in place of any that it has.
void set_clock(PgnMove& move, Milliseconds time);

/// Whether a game had days for a move, or no time limit. Its `[%clk]` comments are then no clock.
bool is_correspondence(const std::vector<Tag>& tags);

/// The time that a side really began with: that of the time control, or its own first clock if it
/// gave odds, as by going berserk. None if the game was not played with a clock.
std::optional<Milliseconds> starting_time_of(const PgnGame& game, Color side);

} // namespace heatmate
