#pragma once

#include "core/piece_kind.hpp"
#include "engine/board/sliders.hpp"

#include <optional>

namespace heatmate::engine {

inline constexpr auto knight_table = [] {
    BySquare<Bitboard> table{};
    for (const Square square : all_squares) {
        const Bitboard one_aside = beside(square);
        const Bitboard two_aside = beside(one_aside).without(square);
        for (const Color side : both_colors)
            table[square] |= ahead_of(one_aside, side, 2) | ahead_of(two_aside, side);
    }
    return table;
}();

inline constexpr auto king_table = [] {
    BySquare<Bitboard> table{};
    for (const Square square : all_squares)
        table[square] = around(square).without(square);
    return table;
}();

/// For two squares on one rank, file or diagonal: the squares between them, and the ray from the
/// first through the second.
struct LineBetweenSquares {
    Bitboard between;
    Bitboard ray;
};

inline constexpr auto alignment_table = [] {
    BySquare<BySquare<LineBetweenSquares>> table{};
    for (const Square from : all_squares) {
        for (const Square neighbour : king_table[from]) {
            Bitboard ray;
            for (std::optional to = neighbour; to; to = to->shifted(neighbour - from)) {
                table[from][*to].between = ray;
                ray |= *to;
            }
            for (const Square to : ray)
                table[from][to].ray = ray;
        }
    }
    return table;
}();

inline Bitboard squares_between(Square one, Square other) {
    return alignment_table[one][other].between;
}

inline Bitboard ray_through(Square from, Square through) {
    return alignment_table[from][through].ray;
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return attacks_along(SlidingLine::diagonal, from, occupied) |
           attacks_along(SlidingLine::antidiagonal, from, occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    return attacks_along(SlidingLine::rank, from, occupied) |
           attacks_along(SlidingLine::file, from, occupied);
}

/// The squares that a piece other than a pawn attacks from `from`, given the occupied squares.
inline Bitboard attacks_of(PieceKind kind, Square from, Bitboard occupied) {
    switch (kind) {
    case PieceKind::knight: return knight_table[from];
    case PieceKind::bishop: return bishop_attacks(from, occupied);
    case PieceKind::rook: return rook_attacks(from, occupied);
    case PieceKind::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    default: return king_table[from];
    }
}

} // namespace heatmate::engine
