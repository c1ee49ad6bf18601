#include "rules/pieces/queen.hpp"

#include "rules/geometry.hpp"

#include <string_view>

namespace heatmate {

void Queen::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    slide(board, all_steps, moves);
}

std::string_view Queen::how_it_moves() const {
    return "a queen moves along ranks, files and diagonals";
}

} // namespace heatmate
