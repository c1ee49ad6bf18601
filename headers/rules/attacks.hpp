#pragma once

#include "rules/board.hpp"
#include "rules/geometry.hpp"

#include <vector>

namespace heatmate {

/// The first piece on the ray from a square in the direction `step`; null if the ray is empty.
inline const Piece* first_piece_along(const Board& board, Square from, Offset step) {
    for (auto square = from.shifted(step); square; square = square->shifted(step))
        if (const Piece* piece = board.at(*square))
            return piece;
    return nullptr;
}

/// Whether a kind of piece slides along lines of this direction.
constexpr bool slides_along(PieceKind kind, Offset step) {
    return kind == PieceKind::queen ||
           kind == (is_diagonal(step) ? PieceKind::bishop : PieceKind::rook);
}

/// Whether a piece attacks `target`, given that it is the first piece on the ray from `target` in
/// the direction `step`.
inline bool attacks_back(const Piece& piece, Square target, Offset step) {
    if (slides_along(piece.kind(), step))
        return true;
    const bool reaches_one_square =
        piece.kind() == PieceKind::king || (piece.kind() == PieceKind::pawn && is_diagonal(step) &&
                                            step.ranks != forward(piece.color()).ranks);
    return reaches_one_square && target.shifted(step) == piece.square();
}

/// A piece of `side` that attacks `target`, ignoring pins; null if there is none.
const Piece* first_attacker(const Board& board, Square target, Color side);

inline bool is_attacked(const Board& board, Square target, Color side) {
    return first_attacker(board, target, side) != nullptr;
}

/// All pieces of `side` that attack `target`, ignoring pins. The least valuable is first and the
/// king is last.
std::vector<const Piece*> attackers_of(const Board& board, Square target, Color side);

/// Whether the side to move is in check.
bool is_in_check(const Board& board);

/// Whether a kind of piece could move from `from` to `to` on an empty board. For a pawn or a king
/// the test is loose: any square up to two steps along a line passes.
constexpr bool fits_way_of_moving(PieceKind kind, Square from, Square to) {
    const auto step = step_towards(from, to);
    const bool is_near = distance(from, to) <= 2;
    switch (kind) {
    case PieceKind::knight: return is_near && !step;
    case PieceKind::pawn:
    case PieceKind::king: return is_near && step;
    default: return step && slides_along(kind, *step);
    }
}

/// A quick table lookup of whether a piece could reach `to` on an empty board, as
/// `fits_way_of_moving` defines it. Callers use it to skip pieces that cannot matter.
inline bool could_be_in_reach(const Piece& piece, Square to) {
    static constexpr auto kinds_that_reach = [] {
        ArrayByOffset<std::uint8_t> kinds{};
        for (const Square from : {"a1"_sq, "h1"_sq, "a8"_sq, "h8"_sq})
            for (const Square target : all_squares)
                for (const PieceKind kind : all_kinds)
                    kinds[target - from] |= static_cast<std::uint8_t>(
                        (fits_way_of_moving(kind, from, target) ? 1 : 0) << index_of(kind));
        return kinds;
    }();
    return (kinds_that_reach[to - piece.square()] >> index_of(piece.kind()) & 1) != 0;
}

} // namespace heatmate
