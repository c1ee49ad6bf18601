#pragma once

#include "rules/board.hpp"

#include <string>
#include <string_view>

namespace heatmate {

// These functions describe a position in whole sentences, for players who use a screen reader.

/// Describes one square: "On e4 is a white pawn.", "Square e5 is empty."
std::string square_in_words(const PositionSetup& position, Square square);

/// Lists the pieces on a rank or a file: "Rank 4: white pawn on e4, black knight on g4."
std::string rank_in_words(const PositionSetup& position, Rank rank);
std::string file_in_words(const PositionSetup& position, File file);

/// Says where the pieces of one colour and kind stand: "White has knights on c3 and f3."
std::string pieces_in_words(const PositionSetup& position, ColoredPiece piece);

/// Lists all pieces of one side: "White: king on e1; rooks on a1 and h1; pawn on e4."
std::string side_in_words(const PositionSetup& position, Color color);

/// Lists in words the pieces of both sides that attack or defend a square.
std::string attackers_in_words(const Board& board, Square square);

} // namespace heatmate
