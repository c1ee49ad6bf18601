#pragma once

#include "rules/board.hpp"

#include <string>
#include <vector>

namespace heatmate {

/// Tells the side to move why a move is illegal, in a player's words. Any two squares will do.
std::string why_illegal(const Board& board, Move move);

/// The same for a move that names only a kind of piece and where it should go. `pieces` are
/// those that could be meant.
std::string why_none_can_reach(const Board& board, ColoredPiece man,
                               const std::vector<const Piece*>& pieces, Square to);

std::string why_cannot_castle(const Board& board, Wing wing);

/// Why the piece on a square has no legal move at all.
std::string why_cannot_move(const Board& board, Square square);

} // namespace heatmate
