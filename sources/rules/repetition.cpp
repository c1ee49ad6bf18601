#include "rules/repetition.hpp"

#include "rules/legality.hpp"

#include <algorithm>

namespace heatmate {

namespace {

/// Kind and colour are compared, never identity, because two rooks may have swapped places.
/// No piece was taken since `ply`, so it is enough that each old square is filled alike today.
bool stood_alike(const Board& board, Ply ply) {
    return std::ranges::all_of(both_colors, [&](Color color) {
        return std::ranges::all_of(board.pieces(color), [&](const auto& piece) {
            return !piece->is_on_board() ||
                   board.holds(*piece->square_after(ply), piece->colored_piece());
        });
    });
}

bool is_same_position(const Board& board, Ply ply) {
    return stood_alike(board, ply) &&
           board.castling_rights_after(ply) == board.castling_rights_after(board.ply()) &&
           !legal_en_passant_square(board, ply);
}

} // namespace

int occurrences(const Board& board) {
    const Ply last_irreversible = std::max(0, board.ply() - board.halfmove_clock());
    int count = 1;
    for (Ply ply = board.ply() - 2; ply >= last_irreversible; ply -= 2)
        if (is_same_position(board, ply))
            ++count;
    return count;
}

} // namespace heatmate
