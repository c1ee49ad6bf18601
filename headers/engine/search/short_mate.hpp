#pragma once

#include "engine/board/position.hpp"

namespace heatmate::engine {

/// The longest mate that is looked for by brute force.
inline constexpr int short_mate_moves = 3;

/// Whether the side to move can force mate within so many moves. It tries every move and evaluates
/// nothing, so it is not fooled by a sacrifice, and for a short mate it takes a millisecond or two.
bool mates_within(const Position& position, int moves);

/// Whether the side to move, which is not in check, would be mated at once if it passed. Only a
/// king that is pressed and nearly boxed in is looked at.
bool is_threatened_with_mate(const Position& position);

} // namespace heatmate::engine
