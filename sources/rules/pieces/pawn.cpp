#include "rules/pieces/pawn.hpp"

#include "rules/board.hpp"

#include <string_view>

namespace heatmate {

void Pawn::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    const Square from = square();
    const Square ahead = *from.shifted(forward(color()));
    if (board.at(ahead) == nullptr) {
        add_with_promotions(ahead, moves);
        const auto two_ahead = ahead.shifted(forward(color()));
        if (from.seen_by(color()).rank() == Rank::second && board.at(*two_ahead) == nullptr)
            moves.push_back({from, *two_ahead});
    }
    for (const int files : {-1, 1}) {
        const auto to = ahead.shifted({files, 0});
        if (to && can_capture_on(board, *to))
            add_with_promotions(*to, moves);
    }
}

std::string_view Pawn::how_it_moves() const {
    return "a pawn moves one square forward (or two from its starting square) and captures one "
           "square diagonally forward";
}

bool Pawn::can_capture_on(const Board& board, Square to) const {
    if (const Piece* occupant = board.at(to))
        return occupant->color() != color();
    if (to.seen_by(color()).rank() != Rank::sixth)
        return false;
    const Piece* neighbour = board.at(Square(to.file(), square().rank()));
    return neighbour != nullptr && neighbour->double_stepped_on(board.ply());
}

void Pawn::add_with_promotions(Square to, MoveList& moves) const {
    if (to.seen_by(color()).rank() != Rank::eighth)
        return moves.push_back({square(), to});
    for (const PieceKind promotion : promotion_kinds)
        moves.push_back({square(), to, promotion});
}

} // namespace heatmate
