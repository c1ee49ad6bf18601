#include "rules/pieces/king.hpp"

#include "rules/attacks.hpp"

#include <algorithm>
#include <string_view>

namespace heatmate {

void King::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    jump(board, all_steps, moves);
    if (last_change() > 0)
        return;
    for (const Wing wing : both_wings) {
        const Piece* nearest =
            first_piece_along(board, square(), {wing == Wing::kingside ? 1 : -1, 0});
        if (nearest == nullptr || nearest->kind() != PieceKind::rook)
            continue;
        // Only in Chess960 can their ways lead beyond the squares between them.
        const Castling castling = board.castling(color(), wing);
        if (nearest->square() == castling.rook.from &&
            (board.variant() == Variant::standard || in_the_way_of(board, castling) == nullptr) &&
            board.had_castling_right(color(), wing, board.ply()))
            moves.push_back(castling.move_in(board.variant()));
    }
}

std::string_view King::how_it_moves() const {
    return "a king moves one square in any direction";
}

const Piece* in_the_way_of(const Board& board, const Castling& castling) {
    // The two ways always meet or overlap, so together they are one stretch of the rank.
    const auto [first, last] = std::minmax({castling.king.from.index(), castling.king.to.index(),
                                            castling.rook.from.index(), castling.rook.to.index()});
    const bool is_leftwards = castling.rook.from < castling.king.from;
    for (int step = 0; step <= last - first; ++step) {
        const Square square(is_leftwards ? last - step : first + step);
        if (board.at(square) != nullptr && square != castling.king.from &&
            square != castling.rook.from)
            return board.at(square);
    }
    return nullptr;
}

} // namespace heatmate
