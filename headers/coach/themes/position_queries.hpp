#pragma once

#include "coach/themes/attack_queries.hpp"

// Simple questions about kings, pawns and the room that pieces have.
namespace heatmate::coach {

bool has_queen(const Board& board, Color side);
/// Whether the queens and most other pieces are gone.
bool is_ending(const Board& board);
bool is_pawn_ending(const Board& board);

/// Whether a side's king is on its third rank or beyond while the opponent still has a queen.
bool is_king_in_the_open(const Board& board, Color side);
bool may_castle(const Board& board, Color side);
/// The pawns in front of a king that stands on a wing, up to two steps away.
PieceList shelter_of(const Board& board, Color side);
/// The enemy's pieces, without pawns and king, that attack a square beside a side's king.
PieceList king_attackers_of(const Board& board, Color side);
/// Whether the kings stand in direct opposition in a pawn ending, so that the side to move must
/// give way.
bool is_opposition(const Board& board);

/// A side's knights and bishops that stand on its back rank.
PieceList undeveloped_minors(const Board& board, Color side);
/// How many squares a piece has on which no cheaper one could take it.
int safe_mobility_of(const Board& board, const Piece& piece);
/// Whether a piece of the side to move, other than a pawn, loses material wherever it goes.
bool has_no_safe_move(const Board& board, PlacedPiece piece);
/// Whether a knight stands in the enemy's half, guarded by a pawn, where no pawn can attack it.
bool is_on_outpost(const Board& board, const Piece& piece);

int pawns_on_file(const Board& board, Color side, File file);
bool is_passed(const Board& board, const Piece& pawn);
PieceList passed_pawns(const Board& board, Color side);
/// A passed pawn of `side` with a free path, which an opponent with only pawns cannot catch; or
/// null.
const Piece* runaway_pawn(const Board& board, Color side);

} // namespace heatmate::coach
