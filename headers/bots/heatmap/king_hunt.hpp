#pragma once

#include "rules/board.hpp"

namespace heatmate {

/// Whether the side to move has a queen or a rook against a king with no pieces but pawns.
bool is_king_hunt(const Board& board);

/// How near the hunt is to its end, in hundredths of a pawn: it rises as the prey's room shrinks
/// and as the hunter's king comes closer.
int hunt_progress(const Board& board, Color hunter);

} // namespace heatmate
