#pragma once

#include "rules/board.hpp"

namespace heatmate {

/// Whether the side to move has a queen or a rook against a king with no pieces but pawns.
bool is_king_hunt(const Board& board);

/// The progress towards mating a lone king, in centipawns. It rises as that king's room shrinks and
/// as the attacking king comes closer.
int hunt_progress(const Board& board, Color hunter);

} // namespace heatmate
