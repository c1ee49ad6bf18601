#include "rules/pieces/king.hpp"

#include "rules/attacks.hpp"

#include <string_view>

namespace heatmate {

void King::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    jump(board, all_steps, moves);
    if (last_change() > 0)
        return;
    for (const Wing wing : both_wings)
        if (sees_rook(board, wing) && board.had_castling_right(color(), wing, board.ply()))
            moves.push_back(castling_king_move(color(), wing));
}

std::string_view King::how_it_moves() const {
    return "a king moves one square in any direction";
}

bool King::sees_rook(const Board& board, Wing wing) const {
    const Piece* nearest = first_piece_along(board, square(), {wing == Wing::kingside ? 1 : -1, 0});
    return nearest != nullptr && nearest->square() == castling_rook_move(color(), wing).from;
}

} // namespace heatmate
