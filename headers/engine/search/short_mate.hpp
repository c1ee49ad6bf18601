#pragma once

#include "engine/board/position.hpp"

namespace heatmate::engine {

/// The length, in moves, of the longest mate that the brute-force mate search looks for.
inline constexpr int short_mate_moves = 3;

/// Whether the side to move can force mate within `moves` moves. This brute-force search tries
/// every move and evaluates nothing, so it cannot miss a sacrifice. A short mate takes a
/// millisecond or two.
bool mates_within(const Position& position, int moves);

/// Whether the opponent threatens mate in one. The side to move must not be in check. For speed,
/// the test is made only if a square next to the king is attacked and the king has at most one
/// flight square.
bool is_threatened_with_mate(const Position& position);

} // namespace heatmate::engine
