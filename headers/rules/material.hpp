#pragma once

#include "rules/board.hpp"

#include <vector>

namespace heatmate {

/// The points that a side has on the board, at 1, 3, 3, 5 and 9.
int material_of(const Board& board, Color color);

/// A side's points less its opponent's.
int material_lead(const Board& board, Color color);

/// The kinds of the enemy pieces that `captor` has taken, the dearest first.
std::vector<PieceKind> captured_by(const Board& board, Color captor);

/// Whether a side has the material to mate by some series of legal moves, however helpful.
bool could_ever_mate(const Board& board, Color color);

/// The points that the side which does not own the piece on `square` wins by the best series of
/// captures there, cheapest captor first. Pins are respected, since every capture is played.
int exchange_gain(const Board& board, Square square);

} // namespace heatmate
