#include "rules/pieces/knight.hpp"

#include "rules/geometry.hpp"

#include <string_view>

namespace heatmate {

void Knight::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    jump(board, knight_jumps, moves);
}

std::string_view Knight::how_it_moves() const {
    return "a knight jumps in an L, two squares one way and one square sideways";
}

} // namespace heatmate
