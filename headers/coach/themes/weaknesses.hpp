#pragma once

#include "coach/themes/attack_queries.hpp"

#include <optional>
#include <string>

namespace heatmate::coach {

/// Something that is plainly wrong with a side's position.
struct Weakness {
    /// "White has doubled pawns on the c-file".
    std::string text;
    PieceList pieces;
};

/// Two boards that could come of one position, and the side for which the first is worse.
struct Contrast {
    const Board& worse;
    const Board& better;
    Color side;
};

// Each tells what ails the side on the worse board, and not on the better one.

std::optional<Weakness> besieged_king(const Contrast& contrast);
std::optional<Weakness> unsafe_king(const Contrast& contrast);
std::optional<Weakness> undeveloped_pieces(const Contrast& contrast);
std::optional<Weakness> passive_pieces(const Contrast& contrast);
std::optional<Weakness> bad_trade(const Contrast& contrast);
std::optional<Weakness> lost_bishop_pair(const Contrast& contrast);

std::optional<Weakness> weak_pawns(const Contrast& contrast);
std::optional<Weakness> enemy_passer(const Contrast& contrast);
std::optional<Weakness> runaway_pawn(const Contrast& contrast);
std::optional<Weakness> lost_opposition(const Contrast& contrast);

// What they look at.

/// Whether a king has come forward while the other side has its queen.
bool is_king_in_the_open(const Board& board, Color side);
/// The knights and bishops on the back rank.
PieceList pieces_at_home(const Board& board, Color side);
/// Whether the queens and most other pieces are gone.
bool is_ending(const Board& board);
bool is_passed(const Board& board, const Piece& pawn);
bool has_only_pawns(const Board& board, Color side);
bool is_pawn_ending(const Board& board);
/// Whether the kings of a pawn ending face each other, so that the one to move must give way.
bool is_opposition(const Board& board);

} // namespace heatmate::coach
