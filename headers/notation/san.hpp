#pragma once

#include "rules/game.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate {

/// Plays a legal move and returns its Standard Algebraic Notation, such as "Nbd7" or "exd8=Q+".
std::string play_as_san(Board& board, Move move);

/// The Standard Algebraic Notation of a legal move, without changing the board.
std::string to_san(const Board& board, Move move);

/// The SAN of several alternative moves in one position, sorted.
std::vector<std::string> alternatives_in_san(const Board& board, const MoveList& moves);

/// A move number as it is written before a move: "3." for White's third move, "3..." for Black's.
std::string move_label(int number, Color mover);
std::string move_label(const Board& board);

/// A line of legal moves in SAN, with move numbers: "3... a6 4. Ba4 Nf6".
std::string numbered_line(Board board, std::span<const Move> moves);

} // namespace heatmate
