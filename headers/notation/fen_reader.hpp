#pragma once

#include "core/expected.hpp"
#include "rules/board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

// A FEN does not name its variant, and "KQkq" means other rooks in Chess960 than in standard chess.
// These functions read a FEN that comes from a person, who may not have said which it is.

/// Chess960 if the FEN's castling rights are impossible in standard chess and could all have come
/// from a start of Chess960. Otherwise the variant that was expected.
Variant variant_of_fen(std::string_view fen, Variant expected);

/// The position of a FEN, in the variant that its castling rights show.
Expected<Board> read_fen(std::string_view fen, Variant expected);

/// A warning if the board that was made from a FEN lacks castling rights that the FEN gives.
std::optional<std::string> dropped_castling_rights(std::string_view fen, const Board& board);

/// For a search: what `read_fen` makes of a FEN, and then the other positions that it could mean.
Expected<std::vector<Board>> possible_boards_of(std::string_view fen);

} // namespace heatmate
