#pragma once

#include "rules/game.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate {

/// Plays a legal move and returns its Standard Algebraic Notation, such as "Nbd7" or "exd8=Q+".
std::string play_as_san(Board& board, Move move);

/// The same, leaving the board alone.
std::string to_san(const Board& board, Move move);

/// The SAN of every move of a game.
std::vector<std::string> moves_in_san(const Game& game);

/// Each of several moves of one position in SAN, sorted.
std::vector<std::string> alternatives_in_san(const Board& board, const MoveList& moves);

/// "3." for White's third move, "3..." for Black's.
std::string move_label(int number, Color mover);
std::string move_label(const Board& board);

/// A series of legal moves with their numbers: "3... a6 4. Ba4 Nf6".
std::string numbered_line(Board board, std::span<const Move> moves);

} // namespace heatmate
