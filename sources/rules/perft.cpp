#include "rules/perft.hpp"

#include "rules/legality.hpp"

#include <cstdint>

namespace heatmate {

std::uint64_t perft(Board& board, int depth) {
    if (depth == 0)
        return 1;
    const MoveList moves = legal_moves(board);
    if (depth == 1)
        return moves.size();
    std::uint64_t paths = 0;
    for (const Move move : moves) {
        board.play(move);
        paths += perft(board, depth - 1);
        board.undo();
    }
    return paths;
}

} // namespace heatmate
