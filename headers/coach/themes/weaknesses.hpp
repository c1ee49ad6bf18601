#pragma once

#include "coach/themes/attack_queries.hpp"

#include <optional>
#include <string>

namespace heatmate::coach {

/// A positional weakness of one side, with its description and the pieces involved.
struct PositionalWeakness {
    /// The weakness as a clause: "White has doubled pawns on the c-file".
    std::string text;
    PieceList pieces;
};

/// Two positions reached from the same position by different lines, and the side for which the
/// first is worse.
struct PositionsToCompare {
    const Board& worse;
    const Board& better;
    Color side;
};

// The weakness detectors. Each reports a weakness that the side has in the worse position and not
// in the better one.

std::optional<PositionalWeakness> attacked_king(const PositionsToCompare& positions);
std::optional<PositionalWeakness> unsafe_king(const PositionsToCompare& positions);
std::optional<PositionalWeakness> undeveloped_pieces(const PositionsToCompare& positions);
std::optional<PositionalWeakness> passive_pieces(const PositionsToCompare& positions);
std::optional<PositionalWeakness> bad_trade(const PositionsToCompare& positions);
std::optional<PositionalWeakness> lost_bishop_pair(const PositionsToCompare& positions);

std::optional<PositionalWeakness> weak_pawns(const PositionsToCompare& positions);
std::optional<PositionalWeakness> enemy_passer(const PositionsToCompare& positions);
std::optional<PositionalWeakness> runaway_pawn(const PositionsToCompare& positions);
std::optional<PositionalWeakness> lost_opposition(const PositionsToCompare& positions);

// Positional tests that the weakness detectors use.

/// Whether a side's king is on its third rank or beyond while the opponent still has a queen.
bool is_king_in_the_open(const Board& board, Color side);
/// A side's knights and bishops that stand on its back rank.
PieceList undeveloped_minors(const Board& board, Color side);
/// Whether the position is an endgame: the queens and most other pieces are gone.
bool is_ending(const Board& board);
bool is_passed(const Board& board, const Piece& pawn);
bool has_only_pawns(const Board& board, Color side);
bool is_pawn_ending(const Board& board);
/// Whether the kings stand in direct opposition in a pawn ending, so that the side to move must
/// give way.
bool is_opposition(const Board& board);

} // namespace heatmate::coach
