#include "rules/pieces/rook.hpp"

#include "rules/geometry.hpp"

#include <string_view>

namespace heatmate {

void Rook::add_pseudo_legal_moves(const Board& board, MoveList& moves) const {
    slide(board, straight_steps, moves);
}

std::string_view Rook::how_it_moves() const {
    return "a rook moves along ranks and files";
}

} // namespace heatmate
