#pragma once

#include "core/color.hpp"
#include "core/time.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <optional>
#include <vector>

namespace heatmate {

/// The time left on the clock after a move, from the move's `[%clk]` comment.
std::optional<Milliseconds> clock_after(const PgnMove& move);

/// Gives a move a `[%clk]` comment, in place of any that it has.
void set_clock(PgnMove& move, Milliseconds time);

/// Whether a game had days per move, or no time limit. Its `[%clk]` comments are then not real
/// clock times.
bool is_correspondence(const std::vector<PgnTag>& tags);

/// The time that a side really started with: the time control's, or its first recorded clock time
/// if it gave time odds, as by going berserk on Lichess. Empty if the game had no clock.
std::optional<Milliseconds> starting_time_of(const PgnGame& game, Color side);

} // namespace heatmate
