#include "rules/attacks.hpp"

#include <algorithm>
#include <vector>

namespace heatmate {

namespace {

/// Searches outwards from `target`, and passes each attacker to `is_enough` until it returns true.
template <typename Visitor>
bool find_attacker(const Board& board, Square target, Color side, Visitor is_enough) {
    for (const Offset step : all_steps) {
        const Piece* piece = first_piece_along(board, target, step);
        if (piece != nullptr && piece->color() == side && attacks_back(*piece, target, step) &&
            is_enough(piece))
            return true;
    }
    return std::ranges::any_of(knight_jumps, [&](Offset jump) {
        const auto square = target.shifted(jump);
        return square && board.holds(*square, {side, PieceKind::knight}) &&
               is_enough(board.at(*square));
    });
}

} // namespace

const Piece* first_attacker(const Board& board, Square target, Color side) {
    const Piece* attacker = nullptr;
    find_attacker(board, target, side, [&](const Piece* piece) {
        attacker = piece;
        return true;
    });
    return attacker;
}

std::vector<const Piece*> attackers_of(const Board& board, Square target, Color side) {
    std::vector<const Piece*> attackers;
    find_attacker(board, target, side, [&](const Piece* piece) {
        attackers.push_back(piece);
        return false;
    });
    std::ranges::stable_sort(attackers, {}, &Piece::kind);
    return attackers;
}

bool is_in_check(const Board& board) {
    const Color side = board.side_to_move();
    return is_attacked(board, board.king_square(side), opposite(side));
}

} // namespace heatmate
