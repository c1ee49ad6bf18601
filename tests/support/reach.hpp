#pragma once

#include "core/text.hpp"
#include "support/boards.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace heatmate {

/// The squares of a piece's pseudo-legal moves, sorted.
inline std::string reach_of(const Board& board, Square square) {
    MoveList moves;
    board.at(square)->add_pseudo_legal_moves(board, moves);
    std::vector<std::string> names;
    for (const Move move : moves)
        names.push_back(name_of(move.to));
    std::ranges::sort(names);
    return join(names, " ");
}

} // namespace heatmate
