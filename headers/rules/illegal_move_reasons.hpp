#pragma once

#include "rules/board.hpp"

#include <string>
#include <vector>

namespace heatmate {

/// Explains to the player to move, in plain words, why a move is illegal. The move may have any two
/// squares.
std::string why_illegal(const Board& board, Move move);

/// Explains why no piece of the named kind can legally move to `to`. `pieces` are the pieces that
/// the player could have meant.
std::string why_none_can_reach(const Board& board, ColoredPiece named,
                               const std::vector<const Piece*>& pieces, Square to);

std::string why_cannot_castle(const Board& board, Wing wing);

/// Explains why the piece on a square has no legal move at all.
std::string why_cannot_move(const Board& board, Square square);

} // namespace heatmate
