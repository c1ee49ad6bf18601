#pragma once

#include "core/expected.hpp"
#include "rules/board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

// A FEN does not name its variant, and "KQkq" can mean other rooks in Chess960 than in standard
// chess. These functions read a FEN from a user, who may not have said which variant it is.

/// Guesses a FEN's variant: Chess960 if its castling rights are impossible in standard chess and
/// could all come from a Chess960 starting position, and otherwise `expected`.
Variant variant_of_fen(std::string_view fen, Variant expected);

/// Reads a FEN into a board, in the variant that its castling rights imply.
Expected<Board> read_fen(std::string_view fen, Variant expected);

/// A warning if the board that was made from a FEN lacks castling rights that the FEN gives.
std::optional<std::string> dropped_castling_rights(std::string_view fen, const Board& board);

/// Every position that a FEN could mean, for searching games by position. The one that `read_fen`
/// returns is first.
Expected<std::vector<Board>> possible_boards_of(std::string_view fen);

} // namespace heatmate
