#pragma once

#include "rules/board.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate::coach {

// Simple questions about attacks, pins and checks, shared by the detectors of tactical themes.

using PieceList = std::vector<const Piece*>;

/// A piece's material value in pawns. The king counts for more than all other pieces together.
int worth_of(const Piece& piece);
bool attacks(const Board& board, const Piece& piece, Square square);
/// Whether `attacker` threatens to win `target`: it attacks it, and the target is worth more or is
/// undefended.
bool threatens(const Board& board, const Piece& attacker, const Piece& target);
/// The piece behind `front` on a sliding piece's ray (an x-ray), or null.
const Piece* piece_behind(const Board& board, const Piece& slider, const Piece& front);

/// A pin: the pinning piece, and the piece that stands behind the pinned one.
struct Pin {
    const Piece* pinner;
    const Piece* shielded;
};

/// The pin on a piece, if it is pinned to its king or to a piece that would be a greater loss.
std::optional<Pin> pin_on(const Board& board, const Piece& piece);
/// The piece that the last move captured, or null.
const Piece* last_victim(const Board& board);
/// Whether a move takes the piece that has just captured.
bool is_recapture(const Board& board, Move move);
/// The pieces that give check to the side to move.
PieceList checkers_on(const Board& board);
/// Whether the side not to move threatens mate in one. The side to move must not be in check.
bool threatens_mate(Board board);
/// The up to eight squares adjacent to a square.
std::vector<Square> squares_around(Square square);
PieceList pieces_of(const Board& board, ColoredPiece wanted);

/// The pieces of the side not to move that can be captured at a profit, the most valuable first.
PieceList hanging_pieces(const Board& board);

/// A piece and its square as a value, which outlives the board.
struct PlacedPiece {
    ColoredPiece piece;
    Square square;

    bool operator==(const PlacedPiece&) const = default;
};

inline PlacedPiece placed(const Piece& piece) {
    return {piece.colored_piece(), piece.square()};
}
std::vector<PlacedPiece> placed(const PieceList& pieces);

} // namespace heatmate::coach
