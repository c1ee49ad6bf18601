#pragma once

#include "rules/board.hpp"

#include <vector>

namespace heatmate {

/// A side's material in pawns, with piece values of 1, 3, 3, 5 and 9.
int material_of(const Board& board, Color color);

/// A side's material minus its opponent's, in pawns.
int material_lead(const Board& board, Color color);

/// The kinds of the enemy pieces that `captor` has captured, the most valuable first.
std::vector<PieceKind> captured_by(const Board& board, Color captor);

/// Whether a side has the material to mate by some series of legal moves, however helpful.
bool could_ever_mate(const Board& board, Color color);

/// Static exchange evaluation: the material, in pawns, that the opponent of the piece on `square`
/// wins by the best series of captures there, least valuable attacker first. Pins are respected,
/// because every capture is played.
int exchange_gain(const Board& board, Square square);

} // namespace heatmate
