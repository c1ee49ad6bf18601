#pragma once

#include "engine/board/position.hpp"
#include "engine/eval/score_sinks.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace heatmate::engine {

/// The squares that one side attacks. The piece terms fill these maps in, and the later evaluation
/// terms read them.
struct SideAttacks {
    ByKind<Bitboard> by_kind;
    Bitboard all;
    Bitboard twice;
    /// The enemy king's zone, the number of pieces that attack it, and the number of attacks on it
    /// by each kind of piece.
    Bitboard target_zone;
    int zone_attackers;
    ByKind<std::uint8_t> zone_attacks;

    void add(PieceKind kind, Bitboard attacks) {
        by_kind[kind] |= attacks;
        twice |= all & attacks;
        all |= attacks;
    }
};

/// The attack maps of both sides.
using AttackMaps = ByColor<SideAttacks>;

/// For each king square, the 3x3 king zone. A king on the edge gets the zone of the square next to
/// it, so that all zones have the same size.
inline constexpr auto king_zones = [] {
    BySquare<Bitboard> zones{};
    for (const Square king : all_squares)
        zones[king] = around(Square(std::clamp(king.file(), File::b, File::g),
                                    std::clamp(king.rank(), Rank::second, Rank::seventh)));
    return zones;
}();

/// Starts a side's attack maps with the attacks of its pawns and king.
inline SideAttacks pawn_and_king_attacks(const Position& position, Color side) {
    const Bitboard ahead = ahead_of(position.pieces(side, PieceKind::pawn), side);
    const Bitboard by_pawns = beside(ahead);
    const Bitboard by_king = king_table[position.king(side)];
    return {{by_pawns, Bitboard(), Bitboard(), Bitboard(), Bitboard(), by_king},
            by_pawns | by_king,
            (east_of(ahead) & west_of(ahead)) | (by_pawns & by_king),
            king_zones[position.king(opposite(side))],
            0,
            {}};
}

/// Maps knight, bishop, rook and queen to the indices 0 to 3.
constexpr int piece_number(PieceKind kind) {
    return index_of(kind) - index_of(PieceKind::knight);
}

/// For each king square and each other square, an index for their relative position: how many ranks
/// ahead of the king the square is, and how many files to the side.
inline constexpr auto relative_squares = [] {
    BySquare<BySquare<std::uint8_t>> table{};
    for (const Square king : all_squares) {
        for (const Square square : all_squares) {
            const auto [files, ranks] = square - king;
            table[king][square] = static_cast<std::uint8_t>((ranks + board_size - 1) * board_size +
                                                            std::max(files, -files));
        }
    }
    return table;
}();

/// Scores a piece's material and placement: its square on the board, and its position relative to
/// each king.
template <Color Us, typename ScoreSink>
inline void score_placement(ScoreSink& sink, const Position& position, PieceKind kind,
                            Square square) {
    const int mirror = position.king(Us).file() < File::e ? board_size - 1 : 0;
    sink.add(Us, {EvalFeature::placement, index_of(kind), square.seen_by(Us).index() ^ mirror});
    if (kind == PieceKind::king)
        return;
    const auto seen_from = [square](Square king) {
        return relative_squares[king.seen_by(Us)][square.seen_by(Us)];
    };
    sink.add(Us, {EvalFeature::material, index_of(kind)});
    sink.add(Us, {EvalFeature::near_own_king, index_of(kind), seen_from(position.king(Us))});
    sink.add(
        Us, {EvalFeature::near_enemy_king, index_of(kind), seen_from(position.king(opposite(Us)))});
}

} // namespace heatmate::engine
