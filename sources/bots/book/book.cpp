#include "bots/book/book.hpp"

#include <cstddef>

namespace heatmate {

std::optional<Move> Book::pick(const Board& board, int plies, Random& random) const {
    if (board.move_number() - 1 >= (plies + 1 - index_of(board.side_to_move())) / 2)
        return std::nullopt;
    std::optional<Move> chosen;
    std::size_t total = 0;
    // Each move displaces the choice so far with the chance that its weight has among those seen.
    for (const BookMove& entry : moves_for(board))
        if (entry.weight > 0 && std::cmp_less(random.below(total += entry.weight), entry.weight))
            chosen = entry.move;
    return chosen;
}

} // namespace heatmate
