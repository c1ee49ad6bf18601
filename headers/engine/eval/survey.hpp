#pragma once

#include "engine/board/position.hpp"
#include "engine/eval/ledger.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace heatmate::engine {

/// What one side's men attack. The terms that look at single men fill it in for the later ones.
struct Reach {
    ByKind<Bitboard> by_kind;
    Bitboard all;
    Bitboard twice;
    /// The squares around the enemy king, the pieces that attack them, and how often by kind.
    Bitboard target_zone;
    int zone_attackers;
    ByKind<std::uint8_t> zone_attacks;

    void add(PieceKind kind, Bitboard attacks) {
        by_kind[kind] |= attacks;
        twice |= all & attacks;
        all |= attacks;
    }
};

using Survey = ByColor<Reach>;

/// A king at the edge gets the zone of the square next to it, so that all zones are as large.
inline constexpr auto king_zones = [] {
    BySquare<Bitboard> zones{};
    for (const Square king : all_squares)
        zones[king] = around(Square(std::clamp(king.file(), File::b, File::g),
                                    std::clamp(king.rank(), Rank::second, Rank::seventh)));
    return zones;
}();

/// The reach of a side's pawns and king.
inline Reach first_reach(const Position& position, Color side) {
    const Bitboard ahead = ahead_of(position.men(side, PieceKind::pawn), side);
    const Bitboard by_pawns = beside(ahead);
    const Bitboard by_king = king_table[position.king(side)];
    return {{by_pawns, Bitboard(), Bitboard(), Bitboard(), Bitboard(), by_king},
            by_pawns | by_king,
            (east_of(ahead) & west_of(ahead)) | (by_pawns & by_king),
            king_zones[position.king(opposite(side))],
            0,
            {}};
}

/// Knight, bishop, rook and queen as 0 to 3.
constexpr int piece_number(PieceKind kind) {
    return index_of(kind) - index_of(PieceKind::knight);
}

/// Where a square lies from a king: the ranks ahead of it, by the files aside.
inline constexpr auto bearings = [] {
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

/// Scores where a man stands: on the board, and as seen from each king.
template <Color Us, typename Ledger>
inline void score_placement(Ledger& ledger, const Position& position, PieceKind kind,
                            Square square) {
    const int mirror = position.king(Us).file() < File::e ? board_size - 1 : 0;
    ledger.add(Us, {Feature::placement, index_of(kind), square.seen_by(Us).index() ^ mirror});
    if (kind == PieceKind::king)
        return;
    const auto seen_from = [square](Square king) {
        return bearings[king.seen_by(Us)][square.seen_by(Us)];
    };
    ledger.add(Us, {Feature::material, index_of(kind)});
    ledger.add(Us, {Feature::near_own_king, index_of(kind), seen_from(position.king(Us))});
    ledger.add(Us,
               {Feature::near_enemy_king, index_of(kind), seen_from(position.king(opposite(Us)))});
}

} // namespace heatmate::engine
