#include "rules/material.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace heatmate {

namespace {

ByKind<int> count_kinds(const Board& board, Color color) {
    ByKind<int> counts{};
    for (const Piece* piece : board.pieces_in_play(color))
        ++counts[piece->kind()];
    return counts;
}

bool bishops_share_a_shade(const Board& board) {
    ByColor<int> on_shade{};
    for (const Color color : both_colors)
        for (const Piece* piece : board.pieces_in_play(color))
            if (piece->kind() == PieceKind::bishop)
                ++on_shade[piece->square().shade()];
    return on_shade[Color::white] == 0 || on_shade[Color::black] == 0;
}

/// A pawn leaves the board when it is promoted too, but that is on a ply of its own side.
bool was_captured(const Board& board, const Piece& piece) {
    const bool left_on_last_movers_ply = (board.ply() - piece.last_change()) % 2 == 0;
    return !piece.is_on_board() &&
           left_on_last_movers_ply == (piece.color() == board.side_to_move());
}

int play_out_exchange(Board& board, Square square) {
    for (const Piece* captor : attackers_of(board, square, board.side_to_move())) {
        const MoveList captures = legal_moves_to(board, captor->kind(), square);
        if (captures.empty())
            continue;
        const int prize = points_of(board.at(square)->kind());
        board.play(captures.front());
        const int gain = prize - play_out_exchange(board, square);
        board.undo();
        return std::max(gain, 0);
    }
    return 0;
}

} // namespace

int material_of(const Board& board, Color color) {
    int points = 0;
    for (const Piece* piece : board.pieces_in_play(color))
        points += points_of(piece->kind());
    return points;
}

int material_lead(const Board& board, Color color) {
    return material_of(board, color) - material_of(board, opposite(color));
}

std::vector<PieceKind> captured_by(const Board& board, Color captor) {
    std::vector<PieceKind> kinds;
    for (const auto& piece : board.pieces(opposite(captor)))
        if (was_captured(board, *piece))
            kinds.push_back(piece->kind());
    std::ranges::sort(kinds, std::greater{});
    return kinds;
}

bool could_ever_mate(const Board& board, Color color) {
    using enum PieceKind;
    const ByKind<int> own = count_kinds(board, color);
    const ByKind<int> other = count_kinds(board, opposite(color));
    if (own[pawn] + own[rook] + own[queen] > 0)
        return true;
    // A lone minor piece mates only a king that its own pieces hem in, and that they cannot rescue.
    if (own[knight] > 0)
        return own[knight] + own[bishop] > 1 ||
               other[pawn] + other[knight] + other[bishop] + other[rook] > 0;
    return own[bishop] > 0 && (!bishops_share_a_shade(board) || other[pawn] + other[knight] > 0);
}

int exchange_gain(const Board& board, Square square) {
    const Piece& target = *board.at(square);
    if (target.kind() == PieceKind::king || !is_attacked(board, square, opposite(target.color())))
        return 0;
    Board trial = board;
    if (trial.side_to_move() == target.color())
        trial.pass();
    return play_out_exchange(trial, square);
}

} // namespace heatmate
