#pragma once

#include "rules/board.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate::coach {

// What a player sees at a glance.

using PieceList = std::vector<const Piece*>;

/// Its points; for a king, more than all the rest.
int worth_of(const Piece& piece);
bool attacks(const Board& board, const Piece& piece, Square square);
/// A piece is really attacked if it is worth more than its attacker, or has no defender.
bool threatens(const Board& board, const Piece& hunter, const Piece& prey);
/// The piece behind `front`, as a slider sees them, or null.
const Piece* piece_behind(const Board& board, const Piece& slider, const Piece& front);

struct Pin {
    const Piece* pinner;
    const Piece* shielded;
};

/// To the king, or to a piece that would be a greater loss.
std::optional<Pin> pin_on(const Board& board, const Piece& piece);
/// The piece that the last move took, or null.
const Piece* last_victim(const Board& board);
/// The pieces that check the side to move.
PieceList checkers_on(const Board& board);
/// Whether the side that is not to move would mate with a free move. There must be no check.
bool threatens_mate(Board board);
/// The squares beside and at the corners of one.
std::vector<Square> squares_around(Square square);
PieceList pieces_of(const Board& board, ColoredPiece man);

/// "the knight".
std::string the(const Piece& piece);
/// "the king and the rook", "two rooks".
std::string the(const PieceList& pieces);

} // namespace heatmate::coach
