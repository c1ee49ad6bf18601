#include "rules/pieces/bishop.hpp"

#include "rules/geometry.hpp"

#include <string_view>

namespace heatmate {

void Bishop::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    slide(board, diagonal_steps, moves);
}

std::string_view Bishop::how_it_moves() const {
    return "a bishop moves along diagonals";
}

} // namespace heatmate
