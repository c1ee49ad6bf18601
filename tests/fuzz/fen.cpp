#include "engine/evaluation.hpp"
#include "engine/perft.hpp"
#include "fuzz/fuzzing.hpp"
#include "rules/perft.hpp"

#include <string_view>

namespace heatmate {

/// Any position that is accepted must be one that both move generators can work on.
void fuzz(std::string_view bytes) {
    auto board = Board::from_fen(bytes);
    if (!board) {
        require(is_safe_for_a_terminal(board.error().message));
        return;
    }
    require(Board::from_fen(board->fen())->fen() == board->fen());
    require(perft(*board, 2) == engine::count_paths(board->setup(), 2));
    require(!engine::explain(board->setup()).empty());
}

} // namespace heatmate
