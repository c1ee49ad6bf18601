#include "engine/board/exchange.hpp"

#include <bit>

namespace heatmate::engine {

namespace {

/// The least valuable kind among the pieces. It is found without a branch, which would often be
/// mispredicted.
PieceKind cheapest_of(const Position& position, Bitboard pieces) {
    unsigned present = 0;
    for (const PieceKind kind : all_kinds)
        present |= static_cast<unsigned>(pieces.intersects(position.pieces(kind)))
                   << index_of(kind);
    return static_cast<PieceKind>(std::countr_zero(present));
}

int immediate_gain(const Position& position, PackedMove move) {
    const int taken = position.captures(move) ? exchange_values[position.victim_of(move)] : 0;
    return move.promotes()
               ? taken + exchange_values[move.promotion()] - exchange_values[PieceKind::pawn]
               : taken;
}

} // namespace

bool see_at_least(const Position& position, PackedMove move, int threshold) {
    const Square square = move.to();
    // The margin of the side that captured last, if it loses the capturing piece.
    int spare = immediate_gain(position, move) - threshold;
    if (spare < 0)
        return false;
    spare -= exchange_values[move.promotes() ? move.promotion() : position.kind_on(move.from())];
    if (spare >= 0 || !position.threats().intersects(Bitboard(square) | move.from()))
        return true;

    Bitboard occupied = position.pieces().without(Bitboard(move.from()) | square);
    Bitboard attackers = position.attackers_of(square, occupied) & occupied;
    Color ahead = position.us();
    while (spare < 0) {
        const Bitboard captors = attackers & position.pieces(opposite(ahead));
        if (captors.none())
            break;
        const PieceKind kind = cheapest_of(position, captors);
        if (kind == PieceKind::king && attackers.intersects(position.pieces(ahead)))
            break;
        ahead = opposite(ahead);
        spare = -spare - 1 - exchange_values[kind];
        occupied ^= (captors & position.pieces(kind)).first();
        attackers |= (bishop_attacks(square, occupied) & position.diagonal_sliders()) |
                     (rook_attacks(square, occupied) & position.straight_sliders());
        attackers &= occupied;
    }
    return ahead == position.us();
}

} // namespace heatmate::engine
