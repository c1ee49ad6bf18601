#include "bots/book/polyglot_key.hpp"

#include "bots/book/polyglot_numbers.hpp"

namespace heatmate {

PolyglotKey polyglot_key(const Board& board) {
    constexpr int castling_numbers = 768;
    constexpr int en_passant_numbers = 772;
    constexpr int white_to_move_number = 780;
    const Color mover = board.side_to_move();
    std::uint64_t key = mover == Color::white ? polyglot_numbers[white_to_move_number] : 0;
    for (const Color color : both_colors) {
        for (const Piece* piece : board.pieces_in_play(color)) {
            const Square square = piece->square();
            key ^= polyglot_numbers[(2 * index_of(piece->kind()) + index_of(opposite(color))) *
                                        square_count +
                                    square.index()];
            // The format asks only whether a pawn stands beside, not whether it may capture.
            const auto has_neighbour = [&](int side) {
                return square.shifted({side, 0}) &&
                       board.holds(*square.shifted({side, 0}), {mover, PieceKind::pawn});
            };
            if (color != mover && piece->double_stepped_on(board.ply()) &&
                (has_neighbour(-1) || has_neighbour(1)))
                key ^= polyglot_numbers[en_passant_numbers + index_of(square.file())];
        }
        for (const Wing wing : both_wings)
            if (board.had_castling_right(color, wing, board.ply()))
                key ^= polyglot_numbers[castling_numbers + 2 * index_of(color) + index_of(wing)];
    }
    return PolyglotKey{key};
}

} // namespace heatmate
